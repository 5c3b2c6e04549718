import { sha256 } from "../random";
import { latestChange, latestChangeTo } from "./changes";

/** What an answer was made from. */
interface Reading {
  /** The latest change that was known of when it began. */
  change: number;
  productIds: Set<number>;
  isRanked: boolean;
}

let noted: Reading | undefined;

/** Whatever reads a product's stock for the storefront says so. */
export function noteStockOf(productIds: number[]): void {
  for (const id of productIds) noted?.productIds.add(id);
}

/** Whatever ranks products by what they have sold says so, since any sale can change its answer. */
export function noteRanking(): void {
  if (noted) noted.isRanked = true;
}

function readNoting<Value>(read: () => Value) {
  const reading: Reading = { change: latestChange(), productIds: new Set(), isRanked: false };
  noted = reading;
  try {
    const value = read();
    return { value, reading, digest: sha256(JSON.stringify(value)) };
  } finally {
    noted = undefined;
  }
}

/** Apart from `watch`, so that the check does not keep the value in memory. */
function checkOf(read: () => unknown, reading: Reading, digest: string): () => boolean {
  function readsTheSame(): boolean {
    try {
      const again = readNoting(read);
      if (again.digest === digest) reading = again.reading;
      return again.digest === digest;
    } catch {
      // It has gone, or is broken. Whoever reads it afresh is told which.
      return false;
    }
  }

  return () => {
    const { change, productIds, isRanked } = reading;
    if (change === latestChange()) return true;
    if (isRanked || latestChangeTo(productIds) > change) return readsTheSame();
    reading.change = latestChange();
    return true;
  };
}

/**
 * Reads something of the storefront, and gives a check of whether it would read the same as of the
 * last `lookForChanges`. The check reads again only after an edit, or a change to stock that was read.
 */
export function watch<Value>(read: () => Value): { value: Value; isCurrent: () => boolean } {
  const { value, reading, digest } = readNoting(read);
  return { value, isCurrent: checkOf(read, reading, digest) };
}
