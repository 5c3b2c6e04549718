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
