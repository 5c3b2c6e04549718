import {
  amountOff,
  coveredBy,
  describeReward,
  priceOf,
  type ScopedLine,
} from "~/lib/buying/promotions";
import { formatNaira, KOBO_PER_NAIRA, sum, type Kobo } from "~/lib/money";
import { plural } from "~/lib/text";
import { automaticRules, findCode, leastFor, type Discount } from "./discounts";
import { standingOffer, toOffer, whyNotEarned, whyNotOpen } from "./offers";
import { describeScope } from "./scope";
import type { CustomerKeys } from "./uses";

// What a cart says of promotions: the one that it has earned, and the nearest that would do better.

function conditionsOf({ code, firstOrderOnly }: Discount): string {
  return `${code ? ` with ${code}` : ""}${firstOrderOnly ? " on a first order" : ""}`;
}

/** What is missing for the discount, or for its next free unit, and about what it would then save. */
function stepTo(discount: Discount, lines: ScopedLine[]) {
  const { buyCount, scope, code } = discount;
  const covered = coveredBy(discount, lines);
  // A rule for other products would only be an advert.
  if (covered.length === 0 && !code) return undefined;
  const from = scope ? ` from ${describeScope(scope)}` : "";

  const missing = leastFor(discount) - priceOf(covered);
  if (missing > 0) {
    const cost = Math.ceil(missing / KOBO_PER_NAIRA) * KOBO_PER_NAIRA;
    const saves = amountOff(discount, [...covered, { price: cost, quantity: 1 }]);
    return { discount, cost, saves, add: `${formatNaira(cost)} more${from}` };
  }

  const units = sum(covered.map((line) => line.quantity));
  const size = buyCount ?? 1;
  if (units > 0 && units % size === 0) return undefined;
  const quantity = size - (units % size);
  const price = units > 0 ? Math.min(...covered.map((line) => line.price)) : 0;
  const saves = amountOff(discount, [...covered, { price, quantity }]);
  return { discount, cost: price * quantity, saves, add: plural(quantity, "more item") + from };
}

function describeEarned(discount: Discount, amount: Kobo): string {
  const rewards = [
    amount > 0 && `${formatNaira(amount)} off`,
    discount.freeDelivery && "free delivery in Nigeria",
  ];
  return `You get ${rewards.filter(Boolean).join(" and ")}${conditionsOf(discount)}.`;
}

/** A sentence or two. `code` is one that was typed at checkout, or that a link brought. */
export function cartHints(lines: ScopedLine[], customer: CustomerKeys, code?: string): string[] {
  const own = code ? findCode(code) : undefined;
  const all = [...automaticRules(), ...(own?.active ? [own] : [])];
  const open = all.filter((discount) => !whyNotOpen(discount, customer));
  if (open.length === 0) return [];

  const standing = standingOffer(lines, customer.userId).amount;
  const [best] = open
    .filter((discount) => !whyNotEarned(discount, lines))
    .map((discount) => ({ discount, amount: toOffer(discount, lines).amount }))
    .filter(({ discount, amount }) => amount > standing || (discount.freeDelivery && !standing))
    .sort((a, b) => b.amount - a.amount);

  // Before there is an address, free delivery is known to beat only having nothing.
  const hasNothing = !best && standing === 0;
  const saved = best?.amount ?? standing;
  const [next] = open
    .flatMap((discount) => stepTo(discount, lines) ?? [])
    .filter(({ saves }) => hasNothing || saves > saved)
    .sort((a, b) => Number(b.discount === own) - Number(a.discount === own) || a.cost - b.cost);

  const hints = best ? [describeEarned(best.discount, best.amount)] : [];
  if (!next) return hints;
  const { discount, add } = next;
  const isAgain = discount === best?.discount;
  const reward = isAgain ? "another free" : describeReward(discount) + conditionsOf(discount);
  return [...hints, `Add ${add} to get ${reward}${best && !isAgain ? " instead" : ""}.`];
}
