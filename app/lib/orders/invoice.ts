import { formatNaira, fractionOf, type Kobo } from "../money";
import type { Order } from "./order";

/** A VAT rate is kept in hundredths of a percent: 750 is 7.5%. */
export const toVatRate = (percent: number) => Math.round(percent * 100);

/** Prices include VAT, so it is a part of the amount and never added to it. */
export const vatIn = (amount: Kobo, rate: number | null) =>
  rate ? fractionOf(amount, rate, toVatRate(100) + rate) : 0;

export function vatNote(total: Kobo, vatRate: number | null): string | undefined {
  if (vatRate === null) return undefined;

  return `Includes ${formatNaira(vatIn(total, vatRate))} VAT at ${vatRate / 100}%`;
}

export const serial = (number: number) => String(number).padStart(6, "0");

/** A changed order keeps its number, so that the sequence has no gaps. */
export function invoiceName(order: Pick<Order, "invoiceNumber" | "revision">): string {
  if (order.invoiceNumber === null) return "Invoice";
  const revision = order.revision > 0 ? `, revision ${order.revision}` : "";
  return `Invoice ${serial(order.invoiceNumber)}${revision}`;
}
