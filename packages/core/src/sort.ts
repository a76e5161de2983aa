/** Sorts a list in place, stably. The built-in sort costs more to start than the usual few items cost to insert. */
export function sortFew<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  if (items.length > 12) return items.sort(compare);
  for (let i = 1; i < items.length; i++) {
    const item = items[i] as Item;
    let j = i;
    for (; j > 0 && compare(items[j - 1] as Item, item) > 0; j--) items[j] = items[j - 1] as Item;
    items[j] = item;
  }
  return items;
}
