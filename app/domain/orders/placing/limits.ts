import { sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { orders } from "~/db/schema";
import { DAY, HOUR, now } from "~/lib/clock";
import { sum } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { getSettings } from "../../settings";
import { isOwing, owingOrders } from "../overview";
import { orderLineRows, type OrderRow } from "../records";

// A checkout or an unpaid order takes stock and costs its buyer nothing. Each limit counts only
// what stays unpaid, and allows for the crowd that a carrier puts behind one network address.

const CHECKOUTS_AN_HOUR = { customer: 30, network: 300 };
const UNPAID_ORDERS = 3;
const UNSHIPPED_A_DAY_BY_NETWORK = 200;

const throttled = (message: string) => new Refusal(message, { kind: "throttled" });

const recentCheckouts = prepared(() =>
  db
    .select({
      customer: sql<number>`total(cart_id = ${sql.placeholder("cartId")})`,
      network: sql<number>`total(network = ${sql.placeholder("network")})`,
    })
    .from(sql`${orders} INDEXED BY orders_unplaced`)
    .where(sql`status = 'checkout' AND created_at > ${sql.placeholder("since")}`)
    .prepare(),
);

export function requireRoomForCheckout(cartId: number, network: string | null): void {
  const open = recentCheckouts().get({ cartId, network, since: now() - HOUR });
  if (open && open.customer >= CHECKOUTS_AN_HOUR.customer) {
    throw throttled("You have started many checkouts without paying. Please try again in an hour.");
  }
  if (open && open.network >= CHECKOUTS_AN_HOUR.network) {
    throw throttled(
      "Too many unpaid checkouts have come from your network. Please try again soon.",
    );
  }
}

function unpaid(whose: SQL) {
  return db.get<{ orders: number; units: number }>(sql`
    SELECT count(*) AS orders,
      total((SELECT sum(quantity) FROM order_lines WHERE order_id = orders.id)) AS units
    FROM ${owingOrders} WHERE ${isOwing} AND channel = 'web' AND (${whose})`);
}

const unpaidOf = ({ userId, email, phone }: OrderRow) =>
  unpaid(sql`user_id = ${userId} OR email = ${email} OR phone = ${phone}`);

/** Why this checkout has too many units to be placed before it is paid, if it has. */
export function tooManyUnpaidUnits(order: OrderRow): string | undefined {
  const { mostUnpaidUnits } = getSettings("payments");
  const earlier = unpaidOf(order).units;
  const wanted = sum(orderLineRows(order.id).map((line) => line.quantity));
  if (earlier + wanted <= mostUnpaidUnits) return undefined;

  const held = earlier > 0 ? `, and you have ${earlier} waiting to be paid for` : "";
  return `Paying by transfer or on delivery is for at most ${plural(mostUnpaidUnits, "item")} at a time${held}`;
}

export function requireRoomForUnpaid(order: OrderRow, network: string | null): void {
  if (unpaidOf(order).orders >= UNPAID_ORDERS) {
    throw throttled(
      `You have ${UNPAID_ORDERS} orders that are not paid for yet. Please pay for one of them first, or contact us.`,
    );
  }
  const excess = tooManyUnpaidUnits(order);
  if (excess) throw throttled(`${excess}.`);

  const isFromThere = sql`network = ${network} AND status = 'processing' AND placed_at > ${now() - DAY}`;
  if (unpaid(isFromThere).orders >= UNSHIPPED_A_DAY_BY_NETWORK) {
    throw throttled("Too many unpaid orders have come from your network. Please contact us.");
  }
}
