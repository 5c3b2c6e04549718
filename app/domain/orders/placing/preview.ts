import { and, desc, isNotNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import type { CheckoutDraft, Preview, Terms } from "~/lib/buying/checkout";
import { cartOwnerOf, keysOf, type Customer } from "~/lib/buying/customer";
import { Refusal } from "~/lib/refusal";
import { findCartId } from "../../cart/carts";
import { viewCart } from "../../cart/view";
import { lacksState, unservedCountry } from "../../pricing/delivery";
import { discountRow } from "../../pricing/discounts";
import { quote } from "../../pricing/quote";
import { belongsTo } from "../view";

function priceCart(customer: Customer, terms: Terms): Preview {
  const cartOwner = cartOwnerOf(customer);
  const email = customer.email ?? terms.email ?? null;
  const deliveryProblem = lacksState(terms)
    ? "Choose your state to see your own delivery fee"
    : unservedCountry(terms)?.message;

  const { discountId, agreedPercent, zoneId, ...totals } = quote(viewCart(cartOwner).lines, {
    customer: { ...keysOf(customer), email, cartId: findCartId(cartOwner) },
    destination: terms,
    code: terms.code,
    agreed: deliveryProblem ? { delivery: { fee: 0 } } : undefined,
  });
  return {
    terms,
    totals: { ...totals, feePending: deliveryProblem !== undefined },
    deliveryProblem,
    codeAwaitsEmail:
      !email && discountId !== null && discountRow(discountId).customerLimit !== null,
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
