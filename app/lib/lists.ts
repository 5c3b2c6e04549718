/** Cuts a list, in order, wherever a slice has reached `size`. */
export function slicesOf<Item>(
  items: Item[],
  size: number,
  weightOf: (item: Item) => number = () => 1,
): Item[][] {
  const slices: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (room <= 0) {
      slices.push([]);
      room = size;
    }
    slices.at(-1)?.push(item);
    room -= weightOf(item);
  }
  return slices;
}

/** A list with something in it. */
export type Group<Item> = [Item, ...Item[]];

export function groupBy<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
