/** Something to time. Each call of `run` does some work, and returns how many units that was. */
export interface Workload {
  readonly name: string;
  readonly unit: string;
  run(): number | Promise<number>;
}

const ROUNDS = 8;
const SECONDS_A_ROUND = 0.5;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** So many units of work in so many seconds of CPU. */
export interface Spell {
  readonly units: number;
  readonly seconds: number;
}

/** Works for at least so many seconds. */
export type Contestant = (seconds: number) => Promise<Spell>;

export async function timed(run: Workload['run'], least: number): Promise<Spell> {
  const start = cpuSeconds();
  let units = 0;
  let seconds = 0;
  // Reading the clock costs as much as a sentence, so the batches grow.
  for (let batch = 1; seconds < least; batch = Math.min(2 * batch, 256)) {
    for (let i = 0; i < batch; i++) {
      const done = run();
      units += typeof done === 'number' ? done : await done;
    }
    seconds = cpuSeconds() - start;
  }
  return { units, seconds };
}

/**
 * Units for each second of CPU, warm, over rounds in which the contestants take turns. It is a mean and no median,
 * since RosaeNLG's speed swings twofold from one second to the next.
 */
export async function measure(contestants: readonly Contestant[]): Promise<number[]> {
  for (const contestant of contestants) await contestant(1.5);
  const totals = contestants.map((contestant) => ({ contestant, units: 0, seconds: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const total of totals) {
      const { units, seconds } = await total.contestant(SECONDS_A_ROUND);
      total.units += units;
      total.seconds += seconds;
    }
  }
  return totals.map(({ units, seconds }) => units / seconds);
}

/** A function that returns the items one after another, round and round. */
export function inTurn<Item>(items: readonly Item[]): () => Item {
  let next = 0;
  return () => items[next++ % items.length] as Item;
}

/** A figure that is not a rate, with its name. */
export type Finding = readonly [name: string, figure: string];

/** The least wall time of each task in milliseconds, over rounds in which they take turns. */
export function leastTimes(tasks: readonly (() => unknown)[], rounds: number): number[] {
  const least = tasks.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [i, task] of tasks.entries()) {
      const start = performance.now();
      task();
      least[i] = Math.min(least[i] as number, performance.now() - start);
    }
  }
  return least;
}
