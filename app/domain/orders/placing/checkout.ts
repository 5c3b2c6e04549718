import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { fullName, type Address } from "~/lib/buying/address";
import { cartOwnerOf, keysOf, type Customer } from "~/lib/buying/customer";
import { now } from "~/lib/clock";
import { formatNaira, type Kobo } from "~/lib/money";
import { requireChargeable } from "~/lib/payments/payment";
import { Refusal } from "~/lib/refusal";
import { priceLines, tidyCart, touchCart, type LineInput } from "../../cart/carts";
import { unservedCountry } from "../../pricing/delivery";
import { quote } from "../../pricing/quote";
import { sha256 } from "../../random";
import { endHolds, HOLD_TIME, holdStock } from "../../stock/holds";
import { networkOf } from "../../users/throttle";
import { orderRow, recordEvent } from "../records";
import { draftOrder, requireSupply } from "./draft";
import { requireRoomForCheckout } from "./limits";
import { placeOrder } from "./place";

export interface CheckoutRequest {
  customer: Customer;
  address: Address;
  /** What to buy, when it is not the buyer's cart. */
  items?: LineInput[];
  code?: string;
  pickupId?: number;
  note?: string;
  marketingConsent?: boolean;
  /** The total that the buyer last saw. */
  shownTotal?: Kobo;
  /** The buyer's network address, if it is known. */
  from?: string;
  /** The campaign or site that brought them. */
  source?: string | null;
}

/** Prices an order, holds its stock and answers with its id. */
export function openCheckout(request: CheckoutRequest): string {
  return transaction(() => {
    const { customer, address, items, code, pickupId, note, marketingConsent } = request;
    const cartId = touchCart(cartOwnerOf(customer));
    const lines = items ? priceLines(items, cartId) : tidyCart(cartId);
    requireSupply(lines);

    const keys = keysOf(customer);
    const destination = { ...address, pickupId };
    const unserved = unservedCountry(destination);
    if (unserved) throw unserved;
    const person = { ...keys, cartId, phone: address.phone };
    const totals = quote(lines, { customer: person, destination, code });
    requirePayable(totals.total, request.shownTotal);

    const bought = lines.map((line) => [line.variantId, line.price, line.quantity]);
    const asked = [bought, address, totals, customer.email, note, marketingConsent];
    const fingerprint = sha256(JSON.stringify(asked));
    const repeated = heldCheckout().get({ cartId, fingerprint, now: now() });
    if (repeated) return repeated.id;

    const network = networkOf(request.from);
    requireRoomForCheckout(cartId, network);
    endHolds(cartId);
    const holdExpiresAt = now() + HOLD_TIME;
    const id = draftOrder(
      {
        ...keys,
        cartId,
        customerName: fullName(address),
        phone: address.phone,
        address,
        customerNote: note,
        marketingConsentAt: marketingConsent ? now() : null,
        paymentMethod: "paystack",
        source: request.source,
        fingerprint,
        network,
        holdExpiresAt,
      },
      lines,
      totals,
    );
    holdStock({ orderId: id, cartId, expiresAt: holdExpiresAt }, lines);
    recordEvent(id, "Checkout started");

    if (totals.total === 0) placeOrder(orderRow(id));
    return id;
  });
}

function requirePayable(total: Kobo, shownTotal: Kobo | undefined): void {
  if (shownTotal !== undefined && shownTotal !== total) {
    throw new Refusal(
      `Your total is now ${formatNaira(total)}, not ${formatNaira(shownTotal)}. Check the summary, then continue.`,
      { kind: "conflict" },
    );
  }
  if (total > 0) requireChargeable(total);
}

const heldCheckout = prepared(() => {
  const where = and(
    eq(orders.cartId, sql.placeholder("cartId")),
    gt(orders.holdExpiresAt, sql.placeholder("now")),
    eq(orders.status, "checkout"),
    eq(orders.fingerprint, sql.placeholder("fingerprint")),
  );
  return db.select({ id: orders.id }).from(orders).where(where).prepare();
});
