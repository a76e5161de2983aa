/** How often each kind of word stood before each other kind. */
export type Precedence<Item> = (first: Item, second: Item) => number;

/** The order that agrees with most of the pairs that were seen: each item moves to its best place until none gains. */
export function bestOrder<Item>(start: readonly Item[], before: Precedence<Item>): Item[] {
  const order = [...start];
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const item of [...order]) {
      const from = order.indexOf(item);
      order.splice(from, 1);
      const gains = [0];
      for (const other of order) gains.push((gains.at(-1) as number) + before(other, item) - before(item, other));
      const best = Math.max(...gains);
      const isBetter = best > (gains[from] as number) + 1e-6;
      order.splice(isBetter ? gains.indexOf(best) : from, 0, item);
      hasMoved ||= isBetter;
    }
  }
  return order;
}
