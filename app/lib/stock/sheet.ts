import type { Kobo } from "../money";

/** One count: a product's, or a variant's own. */
export interface SheetRow {
  /** Of its stock item. */
  id: number;
  productId: number;
  name: string;
  sku: string;
  onHand: number;
  /** Sold and out of the count, though they may still be on the shelf. */
  toPack: number;
  /** What was found there, while that waits for approval. */
  counted: number | null;
}

export interface Difference {
  id: number;
  productId: number;
  name: string;
  /** Names this very count, so that a newer one is not approved unseen. */
  mark: string;
  counted: number;
  expected: number;
  atCost: Kobo | null;
  atPrice: Kobo;
  /** What came or went between the sheet's opening and its saving. */
  meanwhile: number;
  /** What people have added or taken off since, which may be this very difference. */
  adjusted: number;
  onHand: number;
  countedBy: string | null;
}

export interface ReorderRow {
  id: number;
  productId: number;
  brand: string;
  name: string;
  left: number;
  /** In the last 30 days. */
  sold: number;
  toOrder: number;
}

export const RATE_DAYS = 30;
export const COVER_DAYS = [14, 30, 60, 90];

/** "+3", "−2" */
export const signed = (units: number) => (units < 0 ? `−${-units}` : `+${units}`);

/** One brand's list, as it is pasted into a chat. */
export function reorderText(brand: string, rows: ReorderRow[]): string {
  const lines = rows.map(({ toOrder, name }) => `${toOrder} × ${name}`);
  return [`Order${brand ? ` for ${brand}` : ""}:`, ...lines].join("\n");
}
