import { and, count, eq, isNull, notInArray, or, sql, type SQL } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { discounts, orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira, percentOf, type Kobo } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { audit } from "../audit-log";
import { NO_CART } from "../stock/availability";

type Discount = typeof discounts.$inferSelect;

export interface CustomerKeys {
  userId: number | null;
  email: string | null;
  /** Stands for the customer's own checkout, whose hold never counts against them. */
  cartId?: number | null;
}

export interface AppliedDiscount {
  id: number;
  label: string;
  amount: Kobo;
}

const withoutCode = prepared(() =>
  db.select().from(discounts).where(isNull(discounts.code)).prepare(),
);

export function automaticDiscount(): Discount {
  return existing(withoutCode().get(), "Discount");
}

const describeRule = ({ percent, minimum }: Pick<Discount, "percent" | "minimum">) =>
  `${percent}% off above ${formatNaira(minimum)}`;

export function setAutomaticDiscount(
  rule: { percent: number; minimum: Kobo },
  actorId: ActorId,
): void {
  transaction(() => {
    const message = `Automatic discount: ${describeRule(automaticDiscount())} → ${describeRule(rule)}`;
    audit({ topic: "prices", message, path: "/admin/discounts", actorId });
    db.update(discounts)
      .set({ ...rule, active: rule.percent > 0 })
      .where(isNull(discounts.code))
      .run();
  });
}

function countUses(discountId: number, which: SQL, customer?: CustomerKeys): number {
  const byCustomer =
    customer &&
    or(sql`${orders.userId} = ${customer.userId}`, sql`${orders.email} = ${customer.email}`);
  const where = and(eq(orders.discountId, discountId), which, byCustomer);
  return db.select({ uses: count() }).from(orders).where(where).get()?.uses ?? 0;
}

/** Placed orders use a discount up; cancelling one gives the use back. */
export function timesUsed(discountId: number, customer?: CustomerKeys): number {
  return countUses(discountId, notInArray(orders.status, ["checkout", "cancelled"]), customer);
}

export function discountRow(id: number): Discount {
  return existing(db.select().from(discounts).where(eq(discounts.id, id)).get(), "Discount");
}

/**
 * Why this customer cannot use the discount again, if its limits say so. A checkout holds its use
 * as it holds its stock, and while it does it goes before other checkouts.
 */
export function limitReached(
  discountId: number,
  customer: CustomerKeys,
  { isHeld = false } = {},
): string | undefined {
  const { totalLimit, customerLimit } = discountRow(discountId);
  const heldByOthers = sql`status = 'checkout' AND hold_expires_at > ${now()}
    AND cart_id <> ${customer.cartId ?? NO_CART}`;
  const held = (by?: CustomerKeys) => (isHeld ? 0 : countUses(discountId, heldByOthers, by));

  if (totalLimit !== null) {
    const left = totalLimit - timesUsed(discountId);
    if (left <= 0) return "This code has been used up";
    if (left <= held())
      return "This code has been used up, unless another buyer does not pay. Try again in half an hour.";
  }
  if (customerLimit !== null && timesUsed(discountId, customer) + held(customer) >= customerLimit) {
    return "You have already used this code";
  }
  return undefined;
}

function whyCodeFails(
  discount: Discount,
  subtotal: Kobo,
  customer: CustomerKeys,
): string | undefined {
  if (discount.startsAt !== null && now() < discount.startsAt) return "This code is not valid yet";
  if (discount.endsAt !== null && now() >= discount.endsAt) return "This code has expired";
  if (subtotal < discount.minimum) {
    return `This code needs an order of ${formatNaira(discount.minimum)} or more`;
  }
  return limitReached(discount.id, customer);
}

function redeem(code: string, subtotal: Kobo, customer: CustomerKeys): Discount {
  const discount = db.select().from(discounts).where(eq(discounts.code, code.toUpperCase())).get();
  if (!discount?.active) throw new Refusal("We do not know this code", { field: "code" });

  const objection = whyCodeFails(discount, subtotal, customer);
  if (objection) throw new Refusal(objection, { field: "code" });
  return discount;
}

function apply({ id, code, percent, amount, minimum }: Discount, subtotal: Kobo): AppliedDiscount {
  return {
    id,
    label: code ?? describeRule({ percent, minimum }),
    amount: Math.min(subtotal, amount ?? percentOf(subtotal, percent ?? 0)),
  };
}

/** Discounts never stack: the buyer gets the larger of the automatic one and their code. */
export function bestDiscount(
  subtotal: Kobo,
  customer: CustomerKeys,
  code?: string,
): AppliedDiscount | undefined {
  const automatic = automaticDiscount();
  const candidates = automatic.active && subtotal > automatic.minimum ? [automatic] : [];
  if (code) candidates.push(redeem(code, subtotal, customer));

  return candidates
    .map((discount) => apply(discount, subtotal))
    .sort((a, b) => b.amount - a.amount)[0];
}
