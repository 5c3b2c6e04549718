import { and, desc, isNotNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import type { CheckoutDraft, Preview, Terms } from "~/lib/buying/checkout";
import { cartOwnerOf, keysOf, type Customer } from "~/lib/buying/customer";
import { Refusal } from "~/lib/refusal";
import { phone } from "~/lib/schemas/fields";
import { findCartId, linesOf } from "../../cart/carts";
import { lacksState, unservedCountry } from "../../pricing/delivery";
import { discountRow } from "../../pricing/discounts";
import { quote } from "../../pricing/quote";
import { NO_CART } from "../../stock/availability";
import { belongsTo } from "../view";

function priceCart(customer: Customer, terms: Terms): Preview {
  const cartId = findCartId(cartOwnerOf(customer)) ?? NO_CART;
  const email = customer.email ?? terms.email ?? null;
  const deliveryProblem = lacksState(terms)
    ? "Choose your state to see your own delivery fee"
    : unservedCountry(terms)?.message;
  const feePending = deliveryProblem !== undefined;

  const lines = linesOf(cartId).filter((line) => !line.withdrawn);
  const { discountId, promotion, agreedPercent, zoneId, ...totals } = quote(lines, {
    customer: { ...keysOf(customer), email, phone: phone.safeParse(terms.phone).data, cartId },
    destination: terms,
    code: terms.code,
    feePending,
  });
  const applied = discountId === null ? undefined : discountRow(discountId);
  const isPersonal = applied?.code && (applied.customerLimit !== null || applied.firstOrderOnly);
  return {
    terms,
    totals: { ...totals, feePending },
    deliveryProblem,
    codeAwaitsEmail: !email && Boolean(isPersonal),
  };
}

/** Always answers: a code or a pickup point that cannot be used is left out. */
export function previewCheckout(customer: Customer, terms: Terms): Preview {
  try {
    return priceCart(customer, terms);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.field === "pickupId")
      return previewCheckout(customer, { ...terms, pickupId: undefined });
    if (error.field !== "code") throw error;
    return {
      ...previewCheckout(customer, { ...terms, code: undefined }),
      codeProblem: error.message,
    };
  }
}

/** The address and email that the customer last gave, to start a new form from. */
export function lastDetails(customer: Customer): CheckoutDraft | undefined {
  const last = db
    .select({ address: orders.address, email: orders.email })
    .from(orders)
    .where(and(belongsTo(customer), isNotNull(orders.address)))
    .orderBy(desc(orders.createdAt))
    .limit(1)
    .get();
  return last && { ...last.address, email: last.email ?? undefined };
}
