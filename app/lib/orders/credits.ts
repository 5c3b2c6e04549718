import type { Kobo } from "../money";
import { serial } from "./invoice";
import type { OrderLine } from "./order";

/** What is to be taken off an order. */
export interface CreditRequest {
  lines: { id: number; units: number; restock: boolean }[];
  /** On top of the lines: the delivery fee, or a gesture. */
  extra: Kobo;
  reason: string;
}

export interface CreditNote {
  id: number;
  number: number;
  amount: Kobo;
  extra: Kobo;
  reason: string;
  createdAt: number;
  voidedAt: number | null;
  canUndo: boolean;
  lines: { orderLineId: number; quantity: number; amount: Kobo; restocked: boolean }[];
}

export const creditName = ({ number }: { number: number }) => `Credit note ${serial(number)}`;

export const RETURN_REASONS = [
  "Wrong size or shade",
  "Wrong item sent",
  "Damaged or faulty",
  "Skin reaction",
  "Changed their mind",
  "Other",
] as const;

type Units = Pick<OrderLine, "quantity" | "cancelled" | "returned">;
type Valued = Units & Pick<OrderLine, "price" | "discountShare" | "credited">;

/** The units that the customer has, or is to have. */
export const unitsKept = (line: Units) => line.quantity - line.cancelled - line.returned;

/** What those units cost, after their share of the discount. */
export const valueKept = (line: Valued) =>
  line.price * line.quantity - line.discountShare - line.credited;

/** Odd kobo go back first, and the last unit takes exactly what is left. */
export function valueOfUnits(line: Valued, units: number): Kobo {
  if (units === 0) return 0;
  const [left, value] = [unitsKept(line), valueKept(line)];
  return Math.floor(value / left) * units + Math.min(units, value % left);
}
