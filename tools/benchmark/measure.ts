/** Something to time. Each call of `run` does some work, and returns how many units that was. */
export interface Workload {
  readonly name: string;
  readonly unit: string;
  run(): number | Promise<number>;
}

/** How many units of a workload were done in a second of CPU. */
export interface Rate extends Omit<Workload, 'run'> {
  readonly rate: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Works for at least so many seconds, and returns the units for each. */
async function timed(run: Workload['run'], least: number): Promise<number> {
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
  return units / seconds;
}

/** Units in the best of three seconds of CPU, after so many of warming. RosaeNLG's rate can halve from one to the next. */
export async function rateOf(run: Workload['run'], warming: number): Promise<number> {
  await timed(run, warming);
  return Math.max(await timed(run, 1), await timed(run, 1), await timed(run, 1));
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
