/** The reasons that an owner can give. The others come from orders. */
export const ADJUSTMENT_REASONS = ["received", "return", "damaged", "count"] as const;

export type AdjustmentReason = (typeof ADJUSTMENT_REASONS)[number];

export const MOVEMENT_WORDS = {
  opening: "Opening stock",
  received: "Received",
  count: "Counted",
  damaged: "Damaged or lost",
  sale: "Sold",
  cancellation: "Order cancelled",
  "taken-off": "Taken off an order",
  return: "Returned",
  moved: "Moved between counts",
  rebatched: "Batch corrected",
  "written-off": "Written off",
};

export type MovementReason = keyof typeof MOVEMENT_WORDS;

export interface StockEntry {
  id: number;
  createdAt: number;
  reason: MovementReason;
  batch: string | null;
  change: number;
  /** The count that this movement left. */
  balance: number;
  note: string;
  order: { id: string; number: string } | null;
  actor: string | null;
}

/** Units that no variant on offer draws on. */
export interface UnplacedStock {
  /** Of their stock item. */
  id: number;
  productId: number;
  productName: string;
  /** The variant or the shared count that had them. */
  origin: string;
  units: number;
  batches: { number: string; quantity: number }[];
}
