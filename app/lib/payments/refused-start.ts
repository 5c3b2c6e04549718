/** What a buyer reads when Paystack refuses for good to start their payment. */
export const REFUSED_STARTS = {
  email: "Paystack does not accept that email address. Please give another for this payment.",
  amount: "Paystack cannot take this amount in one payment, and you have not been charged.",
  shop: "This shop cannot take payments through Paystack just now, and you have not been charged.",
};

export type RefusalCause = keyof typeof REFUSED_STARTS;

/** Paystack gives these refusals no codes of their own, so its words are all there is to go by. */
export function causeOfRefusal(reason: string): RefusalCause {
  // A business that is switched off is told to "send an email" to Paystack.
  if (/disabled|deactivated|integration|channel|\bkey\b/i.test(reason)) return "shop";
  if (/email/i.test(reason)) return "email";
  return /amount/i.test(reason) ? "amount" : "shop";
}
