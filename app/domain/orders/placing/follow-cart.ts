import { and, eq, gt, gte, ne } from "drizzle-orm";
import { db, rehearse, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { cartOwnerOf, type Customer } from "~/lib/buying/customer";
import { now } from "~/lib/clock";
import { existing, Refusal } from "~/lib/refusal";
import { codeIn, findCartRow, linesOf } from "../../cart/carts";
import { discountRow } from "../../pricing/discounts";
import { NO_CART } from "../../stock/availability";
import { orderRow, type OrderRow } from "../records";
import { openCheckout } from "./checkout";
import { previewCheckout } from "./preview";
import { isSameItems } from "./repeats";

// A checkout never changes, so that a payment on it always buys what it was made for. When the
// cart changes, a new checkout takes its place.

/** A customer at the payment step of a checkout. */
export interface Visit {
  orderId: string;
  customer: Customer;
  /** Their network address, if it is known. */
  from?: string;
}

/** One that the API opened has its own list of items. */
const isFromCart = (order: OrderRow) => order.requestHash === null;

export function cartHasChanged(checkout: OrderRow): boolean {
  return isFromCart(checkout) && !isSameItems(checkout.id, linesOf(checkout.cartId ?? NO_CART));
}

/** The checkout that holds this one's cart now, which is a later one if this was replaced. */
function heldCheckoutFor(checkout: OrderRow): OrderRow | undefined {
  if (checkout.holdExpiresAt > now()) return checkout;
  if (!isFromCart(checkout)) return undefined;

  const where = and(eq(orders.cartId, checkout.cartId ?? NO_CART), gt(orders.holdExpiresAt, now()));
  const held = db.select().from(orders).where(where).all();
  return held.find((order) => order.status === "checkout" && isFromCart(order));
}

export function codeOf({ discountId }: OrderRow): string | undefined {
  return discountId === null ? undefined : (discountRow(discountId).code ?? undefined);
}

function reopen(checkout: OrderRow, visitor: Customer, from: string | undefined): OrderRow {
  const customer = checkout.email ? { ...visitor, email: checkout.email } : visitor;
  const address = existing(checkout.address, "Address");
  const pickupId = checkout.pickup ? (checkout.zoneId ?? undefined) : undefined;
  // The cart may only now have earned a code that it was holding.
  const held = codeIn(findCartRow(cartOwnerOf(customer)));
  const earned = held && previewCheckout(customer, { ...address, pickupId, code: held }).terms.code;
  const id = openCheckout({
    customer,
    address,
    code: codeOf(checkout) ?? earned,
    pickupId,
    note: checkout.customerNote || undefined,
    marketingConsent: checkout.marketingConsentAt !== null || undefined,
    source: checkout.source,
    from,
  });
  const reopened = orderRow(id);
  if (reopened.status === "checkout") return reopened;
  // With nothing left to pay it has just been placed, which the customer did not ask for.
  throw new Refusal("Please check your order again");
}

/** The checkout for what is in the cart now, with this one's details. Opens it if need be. */
function followCart({ orderId, customer, from }: Visit): OrderRow {
  const asked = orderRow(orderId);
  const held = heldCheckoutFor(asked);
  if (!held) return asked;
  return cartHasChanged(held) ? reopen(held, customer, from) : held;
}

/** Reads the checkout that paying now would pay for. Looking opens none, and moves no hold. */
export function viewCheckout<View>(visit: Visit, view: (checkout: OrderRow) => View): View {
  const asked = orderRow(visit.orderId);
  const held = heldCheckoutFor(asked);
  if (held && cartHasChanged(held)) return rehearse(() => view(followCart(visit)));
  return view(held ?? asked);
}

/** The page that the customer pressed Pay on no longer shows what they would pay for. */
export class PageOutdated extends Refusal {
  constructor() {
    super("Your order has changed, and you have not been charged. Please check it, then pay.");
  }
}

/** The order that a first press of the same button has placed in this checkout's stead. */
export function placedFromPage(orderId: string, shown: string): OrderRow | undefined {
  const { cartId, createdAt } = orderRow(orderId);
  const where = and(
    eq(orders.cartId, cartId ?? NO_CART),
    eq(orders.fingerprint, shown),
    gte(orders.placedAt, createdAt),
    ne(orders.status, "cancelled"),
  );
  return db.select().from(orders).where(where).get();
}

/**
 * Answers with the id of the checkout to pay for. `shown` is the fingerprint of the one on the
 * customer's page. A form without it showed the checkout that it was posted to.
 */
export function checkoutToPay(visit: Visit, shown: string): string {
  return transaction(() => {
    const { id, fingerprint } = followCart(visit);
    if (fingerprint === (shown || orderRow(visit.orderId).fingerprint)) return id;
    throw new PageOutdated();
  });
}
