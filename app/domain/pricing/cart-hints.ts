import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import {
  amountOff,
  coveredBy,
  describeReward,
  priceOf,
  type ScopedLine,
} from "~/lib/buying/promotions";
import { formatNaira, KOBO_PER_NAIRA, sum, type Kobo } from "~/lib/money";
import { plural } from "~/lib/text";
import { automaticRules, findCode, minimumSpend, type Discount } from "./discounts";
import { resellerOffer, toOffer, whyNotEarned, whyNotOpen } from "./offers";
import { describeScope } from "./scope";
import type { CustomerKeys } from "./uses";

// What a cart says of promotions: the one that it has earned, and the nearest that would do better.

function conditionsOf({ code, firstOrderOnly }: Discount): string {
  return `${code ? ` with ${code}` : ""}${firstOrderOnly ? " on a first order" : ""}`;
}

/** The least that would earn the discount, or its next free unit, as one more line. */
function stepTo(discount: Discount, lines: ScopedLine[]) {
  const { buyCount, scope, code } = discount;
  const covered = coveredBy(discount, lines);
  const [cheapest] = [...covered].sort((a, b) => a.price - b.price);
  // A rule for other products would only be an advert.
  if (!cheapest && !code) return undefined;
  const from = scope ? ` from ${describeScope(scope)}` : "";

  function step(price: Kobo, quantity: number, words: string) {
    const more = { ...cheapest, price, quantity };
    const saves = amountOff(discount, [...covered, more]);
    return { discount, more, saves, cost: price * quantity, add: words + from };
  }

  const missing = minimumSpend(discount) - priceOf(covered);
  if (missing > 0) {
    const cost = Math.ceil(missing / KOBO_PER_NAIRA) * KOBO_PER_NAIRA;
    return step(cost, 1, `${formatNaira(cost)} more`);
  }
  const units = sum(covered.map((line) => line.quantity));
  const size = buyCount ?? 1;
  if (units > 0 && units % size === 0) return undefined;
  const quantity = size - (units % size);
  return step(cheapest?.price ?? 0, quantity, plural(quantity, "more item"));
}

/** What delivery costs is not yet known, so where that would decide, both are named. */
function describeEarned(best: Discount | undefined, amount: Kobo, delivers: Discount | undefined) {
  const free = "free delivery in Nigeria";
  if (!best) return delivers && `You get ${free}${conditionsOf(delivers)}.`;
  const off = `You get ${formatNaira(amount)} off`;
  if (best.freeDelivery) return `${off} and ${free}${conditionsOf(best)}.`;
  const or = delivers ? `, or ${free}${conditionsOf(delivers)} if that saves more` : "";
  return `${off}${conditionsOf(best)}${or}.`;
}

/** A guest is known only by their cart until they type an email. */
const hasOrderedFrom = (cartId: CustomerKeys["cartId"]) =>
  db.get(
    sql`SELECT 1 FROM orders WHERE cart_id = ${cartId} AND +status NOT IN ('checkout', 'cancelled')`,
  );

/** A sentence or two. `code` is one that was typed at checkout, or that a link brought. */
export function cartHints(lines: ScopedLine[], customer: CustomerKeys, code?: string): string[] {
  const own = code ? findCode(code) : undefined;
  const open = [...automaticRules(), ...(own?.active ? [own] : [])].filter(
    (one) => !whyNotOpen(one, customer) && !(one.firstOrderOnly && hasOrderedFrom(customer.cartId)),
  );
  if (open.length === 0) return [];

  const earned = open.filter((discount) => !whyNotEarned(discount, lines));
  const savedBy = (discount: Discount, these = lines) => toOffer(discount, these).amount;
  const standing = (these = lines) => resellerOffer(these, customer.userId).amount;
  const [best] = earned
    .filter((one) => savedBy(one) > standing())
    .sort((a, b) => savedBy(b) - savedBy(a));
  const delivers = standing() > 0 && !best ? undefined : earned.find((one) => one.freeDelivery);

  function isBetter({ discount, more, saves }: NonNullable<ReturnType<typeof stepTo>>): boolean {
    if (delivers && !discount.freeDelivery && discount !== best) return false;
    const then = [...lines, more];
    const others = earned.filter((one) => one !== discount).map((one) => savedBy(one, then));
    const rival = Math.max(standing(then), ...others);
    return saves > rival || (rival === 0 && !delivers);
  }
  const [next] = open
    .flatMap((discount) => stepTo(discount, lines) ?? [])
    .filter(isBetter)
    .sort((a, b) => Number(b.discount === own) - Number(a.discount === own) || a.cost - b.cost);

  const has = describeEarned(best, best ? savedBy(best) : 0, delivers);
  if (!next) return has ? [has] : [];
  const { discount, add } = next;
  const reward =
    discount === best
      ? "another free"
      : `${describeReward(discount)}${conditionsOf(discount)}${has ? " instead" : ""}`;
  return [...(has ? [has] : []), `Add ${add} to get ${reward}.`];
}
