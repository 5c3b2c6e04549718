import type { Moment } from "~/lib/payments/statement";

// Which rows of a statement an earlier one has shown. No row has an identity of its own: references
// repeat or are missing, a spreadsheet drops times, and two true transfers may be alike in all.

export interface Sighting extends Moment {
  fingerprint: string;
  reference?: string | null;
  isReversed?: boolean;
}

const agree = <Value>(a: Value | null | undefined, b: Value | null | undefined) =>
  !a || !b || a === b;

export const mayBeAtOneTime = (a: Moment, b: Moment) => agree(a.minute, b.minute);

const mayBeSame = (a: Sighting, b: Sighting) =>
  a.fingerprint === b.fingerprint && mayBeAtOneTime(a, b) && agree(a.reference, b.reference);

/** From the closest likeness to the loosest, so that a vague row does not take another's place. */
const LIKENESSES: ((a: Sighting, b: Sighting) => boolean)[] = [
  (a, b) => a.minute === b.minute && a.reference === b.reference && a.isReversed === b.isReversed,
  (a, b) => Boolean(a.reference) && a.reference === b.reference,
  (a, b) => a.minute !== null && a.minute === b.minute,
  (a, b) => a.isReversed === b.isReversed,
  () => true,
];

/** Pairs rows of one day and amount with those that are stored, each at most once. */
export function pairUp<Row extends Sighting, Stored extends Sighting>(
  rows: Row[],
  stored: Stored[],
) {
  const pairs = new Map<Row, Stored>();
  const unpaired = [...stored];
  for (const isAlike of LIKENESSES) {
    for (const row of rows.filter((one) => !pairs.has(one))) {
      const at = unpaired.findIndex((other) => mayBeSame(row, other) && isAlike(row, other));
      const [other] = at < 0 ? [] : unpaired.splice(at, 1);
      if (other) pairs.set(row, other);
    }
  }
  return { pairs, unpaired };
}
