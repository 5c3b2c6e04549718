import { setImmediate } from "node:timers/promises";

const TURN = 10;
let turnStart = 0;

/** Lets the shop answer its customers now and then during long work. Cheap to call often. */
export async function giveWay(): Promise<void> {
  if (performance.now() - turnStart < TURN) return;
  await setImmediate();
  turnStart = performance.now();
}

/** `map` for a long list. The shop may change between one item and the next. */
export async function mapGivingWay<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await giveWay();
    results.push(work(item));
  }
  await giveWay();
  return results;
}
