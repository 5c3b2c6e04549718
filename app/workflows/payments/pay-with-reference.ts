import { orderRow } from "~/domain/orders/records";
import { attachCharge, notThisCheckouts } from "~/domain/payments/attach-charge";
import { findPayment } from "~/domain/payments/attempts";
import { verifyTransaction } from "~/services/paystack/transactions";
import { shop } from "../shop";
import { confirmReportedPayment, type PaymentOutcome } from "./confirm";

/** Settles an order by a reference that its buyer names: one of the shop's, or their pop-up's. */
export async function payWithReference(
  orderId: string,
  reference: string,
): Promise<PaymentOutcome> {
  const paidFor = findPayment(reference)?.orderId;
  if (paidFor && (paidFor === orderId || paidFor === orderRow(orderId).replacedBy)) {
    return confirmReportedPayment(reference);
  }

  const { paystack } = shop();
  if (paidFor || !paystack) throw notThisCheckouts();

  const verdict = await verifyTransaction(paystack, reference);
  if (verdict.status === "unknown" || verdict.status === "waiting") return "confirming";
  if (verdict.status !== "success") return "failed";
  return attachCharge(orderId, verdict.charge).status === "paid" ? "paid" : "unusable";
}
