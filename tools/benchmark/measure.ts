/** Something to time. Each call of `run` does some work, and returns how many units that was. */
export interface Workload {
  readonly name: string;
  readonly unit: string;
  run(): number | Promise<number>;
}

const ROUNDS = 7;
const SECONDS_A_ROUND = 0.3;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function rateOf({ run }: Workload, seconds: number): Promise<number> {
  const start = cpuSeconds();
  let units = 0;
  let elapsed = 0;
  // Reading the clock costs as much as a sentence, so the batches grow.
  for (let batch = 1; elapsed < seconds; batch = Math.min(2 * batch, 256)) {
    for (let i = 0; i < batch; i++) {
      const done = run();
      units += typeof done === 'number' ? done : await done;
    }
    elapsed = cpuSeconds() - start;
  }
  return units / elapsed;
}

/** Units for each second of CPU, warm: the median of rounds in which the workloads take turns. */
export async function measure(workloads: readonly Workload[]): Promise<number[]> {
  for (const workload of workloads) await rateOf(workload, 1.5);
  const rates = workloads.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, workload] of workloads.entries()) rates[i]?.push(await rateOf(workload, SECONDS_A_ROUND));
  }
  return rates.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1] as number);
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
