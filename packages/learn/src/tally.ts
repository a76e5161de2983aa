/** Counts values. Of equally common ones, the first to be counted leads. */
export class Tally<Value = string> {
  total = 0;
  private readonly counts = new Map<Value, number>();

  constructor(values: Iterable<Value> = []) {
    for (const value of values) this.add(value);
  }

  add(value: Value, times = 1): void {
    this.counts.set(value, this.count(value) + times);
    this.total += times;
  }

  count(value: Value): number {
    return this.counts.get(value) ?? 0;
  }

  share(value: Value): number {
    return this.count(value) / (this.total || 1);
  }

  /** The values and their counts, the commonest first. */
  ranked(): [Value, number][] {
    return [...this.counts].sort((a, b) => b[1] - a[1]);
  }

  /** The commonest value. */
  get top(): Value | undefined {
    return this.ranked()[0]?.[0];
  }
}

/** Items by key, the largest group first. Those without a key are left out. */
export function groups<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const grouped = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !grouped.get(key)?.push(item)) grouped.set(key, [item]);
  }
  return new Map([...grouped].sort((a, b) => b[1].length - a[1].length));
}

/** The share of items that pass a test; 0 of none. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}
