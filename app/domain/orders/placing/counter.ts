import { and, eq, gt, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import type { Address } from "~/lib/buying/address";
import { nameWithChoice } from "~/lib/catalogue/products";
import { DAY, now } from "~/lib/clock";
import { formatNaira, percentOf, sum } from "~/lib/money";
import { TAKEN_AWAY, unitsField, type VariantSummary } from "~/lib/orders/entry";
import { Refusal } from "~/lib/refusal";
import type { TypedOrder } from "~/lib/schemas/order-entry";
import { priceLines, type PricedLine } from "../../cart/carts";
import {
  pricedVariant,
  publishedVariants,
  type PricedVariant,
} from "../../catalogue/priced-variants";
import { matchQuery, RELEVANCE } from "../../catalogue/listing/search";
import { recordCash } from "../../payments/by-hand";
import { whyNoPayOnDelivery } from "../../payments/methods";
import { sha256 } from "../../random";
import { getSettings } from "../../settings";
import { firstShortLine, NO_CART } from "../../stock/availability";
import { auditOrder, orderRow, type OrderRow } from "../records";
import { enterOrder, type OrderEntry } from "./enter";

function toSummary({
  variantId,
  name,
  choice,
  picture,
  price,
  available,
}: PricedVariant): VariantSummary {
  return { variantId, name, choice, picture, price, available };
}

export const variantSummary = (variantId: number): VariantSummary =>
  toSummary(pricedVariant(variantId));

/** The variants of each product that matches best, or without a search that sells best. */
export function searchVariants(search: string, mostProducts: number): VariantSummary[][] {
  const ranked = search
    ? sql`SELECT rowid FROM product_search WHERE product_search MATCH ${matchQuery(search)}
        ORDER BY ${RELEVANCE}`
    : sql`SELECT id FROM products WHERE draft = 0 AND archived_at IS NULL ORDER BY units_sold DESC`;
  return db
    .values<[number]>(sql`${ranked} LIMIT ${mostProducts}`)
    .map(([productId]) => publishedVariants(productId).map(toSummary));
}

/** Places what staff have typed, once however often it is sent, and answers with the order's id. */
export function takeOrder(typed: TypedOrder, actorId: number): string {
  return transaction(() => {
    const fingerprint = sha256(JSON.stringify(typed));
    const isRepeat = and(gt(orders.placedAt, now() - DAY), eq(orders.fingerprint, fingerprint));
    const repeated = db.select({ id: orders.id }).from(orders).where(isRepeat).get();
    if (repeated) return repeated.id;

    const order = orderRow(enterOrder({ ...entryFrom(typed), actorId }));
    db.update(orders).set({ fingerprint }).where(eq(orders.id, order.id)).run();
    requireFitMethod(order);
    auditTerms(order, typed, actorId);
    if (typed.method === "cash" && order.total > 0) {
      recordCash({ orderId: order.id, amount: order.total, actorId });
    }
    return order.id;
  });
}

function entryFrom(typed: TypedOrder): OrderEntry {
  const { channel, method, phone, name, email, handover, deliveryFee } = typed;
  const lines = chosenLines(typed);
  const subtotal = sum(lines.map((line) => line.price * line.quantity));
  const { amount, percent = 0 } = typed.discount ?? {};
  return {
    ...{ channel, method, phone, name, email, deliveryFee },
    items: lines,
    discount: amount ?? percentOf(subtotal, percent),
    address: addressFrom(typed),
    takenAway: handover === TAKEN_AWAY,
    pickupId: Number(handover) || undefined,
  };
}

function chosenLines({ units = {} }: TypedOrder): PricedLine[] {
  const items = Object.entries(units)
    .map(([key, quantity = 0]) => ({ variantId: Number(key.slice(1)), quantity }))
    .filter(({ quantity }) => quantity > 0);
  if (items.length === 0) throw new Refusal("Add at least one item", { field: "search" });

  const lines = priceLines(items, NO_CART);
  const short = firstShortLine(lines);
  if (!short) return lines;
  throw new Refusal(
    `Only ${short.available} of ${nameWithChoice(short.name, short.choice)} in stock`,
    {
      field: unitsField(short.variantId),
    },
  );
}

function addressFrom(typed: TypedOrder): Address | undefined {
  const { name = "Customer", address, landmark, city, state, phone } = typed;
  if (!address || !city || !phone) return undefined;
  const [firstName = "", ...otherNames] = name.split(/\s+/);
  const lastName = otherNames.join(" ");
  return { firstName, lastName, address, landmark, city, state, country: "Nigeria", phone };
}

function requireFitMethod(order: OrderRow): void {
  const { paymentMethod, feePending, status, total } = order;
  if (paymentMethod === "cash" && feePending) {
    throw new Refusal(
      "To take cash now, the total must be known. Give an address or a delivery fee.",
      {
        field: "deliveryFee",
      },
    );
  }
  if (paymentMethod !== "on-delivery") return;

  // Until there is an address, only the cap can be checked.
  const [anyZone = null] = getSettings("payments").onDeliveryZones;
  const zoneId = order.address || order.pickup ? order.zoneId : anyZone;
  const objection =
    status === "delivered"
      ? "An order that is taken away now has no delivery to pay on"
      : whyNoPayOnDelivery({ zoneId, total });
  if (objection) throw new Refusal(objection, { field: "method" });
}

function auditTerms(order: OrderRow, typed: TypedOrder, actorId: number): void {
  if (typed.discount && order.discountId === null && order.discount > 0) {
    const discount = `${formatNaira(order.discount)} off ${formatNaira(order.subtotal)}`;
    auditOrder(order, `discount agreed, ${discount}`, actorId);
  }
  if (typed.deliveryFee !== undefined) {
    auditOrder(order, `delivery fee agreed at ${formatNaira(order.deliveryFee)}`, actorId);
  }
}
