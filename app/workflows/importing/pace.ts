import { setImmediate } from "node:timers/promises";

const TURN = 20;
let turnStart = 0;

/** Lets the shop answer its shoppers now and then during long work. Cheap to call often. */
export async function giveWay(): Promise<void> {
  if (performance.now() - turnStart < TURN) return;
  await setImmediate();
  turnStart = performance.now();
}
