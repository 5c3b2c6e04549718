import { and, eq, gt } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orderLines, orders } from "~/db/schema";
import type { User } from "~/lib/accounts";
import { fullName, type Address } from "~/lib/address";
import { now } from "~/lib/clock";
import { formatNaira, shareOut, sum, type Kobo } from "~/lib/money";
import { MINIMUM_CHARGE } from "~/lib/payments";
import { Refusal } from "~/lib/refusal";
import { offeredLines, tidyCart, touchCart, type Item, type OfferedLine } from "../cart/carts";
import { quote, type Quote } from "../pricing/quote";
import { randomToken, readableCode, sha256 } from "../random";
import { firstShortLine, shortageMessage } from "../stock/availability";
import { endHolds, HOLD_TIME, holdStock, MOST_HELD } from "../stock/holds";
import { placeOrder } from "./place";
import { recordEvent } from "./records";

export interface CheckoutRequest {
  buyer: User;
  address: Address;
  /** What to buy, when it is not the buyer's cart. */
  items?: Item[];
  code?: string;
  pickupId?: number;
  /** The total that the buyer last saw. */
  shownTotal?: Kobo;
}

/** Prices an order, holds its stock and answers with its id. */
export function openCheckout(request: CheckoutRequest): string {
  return transaction(() => {
    const { buyer, address, items, code, pickupId } = request;
    const cartId = touchCart({ userId: buyer.id });
    const lines = items ? offeredLines(items, cartId) : tidyCart(cartId);
    requireSupply(lines);

    const customer = { userId: buyer.id, email: buyer.email };
    const totals = quote(lines, { customer, destination: { ...address, pickupId }, code });
    requirePayable(totals.total, request.shownTotal);

    const bought = lines.map((line) => [line.variantId, line.price, line.quantity]);
    const fingerprint = sha256(JSON.stringify([bought, address, totals]));
    const repeated = findHeldCheckout(cartId, fingerprint);
    if (repeated) return repeated;

    endHolds(cartId);
    const { id, holdExpiresAt } = db
      .insert(orders)
      .values({
        ...newOrderId(),
        ...customer,
        ...totals,
        cartId,
        customerName: fullName(address),
        phone: address.phone,
        address,
        paymentMethod: "paystack",
        fingerprint,
        holdExpiresAt: now() + HOLD_TIME,
      })
      .returning()
      .get();
    copyLines(id, lines, totals);
    holdStock({ orderId: id, cartId, expiresAt: holdExpiresAt }, lines);
    recordEvent(id, "Checkout started");

    if (totals.total === 0) placeOrder(id);
    return id;
  });
}

function requireSupply(lines: OfferedLine[]): void {
  if (lines.length === 0) throw new Refusal("Your cart is empty");
  if (lines.some((line) => line.withdrawn))
    throw new Refusal("Product not found", { kind: "missing" });

  if (sum(lines.map((line) => line.quantity)) > MOST_HELD) {
    throw new Refusal(
      `One order can have at most ${MOST_HELD} items. Please take some out, or contact us.`,
    );
  }

  const short = firstShortLine(lines);
  if (short) throw new Refusal(shortageMessage(short));
}

function requirePayable(total: Kobo, shownTotal: Kobo | undefined): void {
  if (shownTotal !== undefined && shownTotal !== total) {
    throw new Refusal(
      `Your total is now ${formatNaira(total)}, not ${formatNaira(shownTotal)}. Check the summary, then continue.`,
      { kind: "conflict" },
    );
  }
  if (total > 0 && total < MINIMUM_CHARGE) {
    throw new Refusal(`Paystack cannot take less than ${formatNaira(MINIMUM_CHARGE)}`);
  }
}

function findHeldCheckout(cartId: number, fingerprint: string): string | undefined {
  const where = and(
    eq(orders.cartId, cartId),
    gt(orders.holdExpiresAt, now()),
    eq(orders.status, "checkout"),
    eq(orders.fingerprint, fingerprint),
  );
  return db.select({ id: orders.id }).from(orders).where(where).get()?.id;
}

function newOrderId(): { id: string; number: string } {
  const number = readableCode(6);
  const taken = db.select({ id: orders.id }).from(orders).where(eq(orders.number, number)).get();
  return taken ? newOrderId() : { id: randomToken().slice(0, 18) + number, number };
}

function copyLines(orderId: string, lines: OfferedLine[], { discount }: Quote): void {
  const shares = shareOut(
    discount,
    lines.map((line) => line.price * line.quantity),
  );
  const copies = lines.map((line, index) => {
    const { productId, variantId, name, choice, sku, picture, price, cost, quantity } = line;
    const discountShare = shares[index] ?? 0;
    return {
      orderId,
      productId,
      variantId,
      name,
      choice,
      sku,
      picture,
      price,
      cost,
      quantity,
      discountShare,
    };
  });
  db.insert(orderLines).values(copies).run();
}
