export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

let pretended: number | undefined;

/** The time in milliseconds since 1970, as every timestamp in the shop is stored. */
export function now(): number {
  return pretended ?? Date.now();
}

/** Runs synchronous work as if at another time, so that sample orders obey the real rules. */
export function atTime<Result>(time: number, work: () => Result): Result {
  const before = pretended;
  pretended = time;
  try {
    return work();
  } finally {
    pretended = before;
  }
}
