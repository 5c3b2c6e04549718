import { and, count, eq, isNull, notInArray, or, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { discounts, orders } from "~/db/schema";
import { now } from "~/lib/clock";
import { formatNaira, percentOf, type Kobo } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { audit } from "../audit-log";

type Discount = typeof discounts.$inferSelect;

export interface CustomerKeys {
  userId: number | null;
  email: string | null;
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
  actorId?: number,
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

/** Placed orders use a discount up; cancelling one gives the use back. */
export function timesUsed(discountId: number, customer?: CustomerKeys): number {
  const byCustomer =
    customer &&
    or(sql`${orders.userId} = ${customer.userId}`, sql`${orders.email} = ${customer.email}`);
  const where = and(
    eq(orders.discountId, discountId),
    notInArray(orders.status, ["checkout", "cancelled"]),
    byCustomer,
  );
  return db.select({ uses: count() }).from(orders).where(where).get()?.uses ?? 0;
}

/** Why this customer cannot use the discount again, if its limits say so. */
export function limitReached(discountId: number, customer: CustomerKeys): string | undefined {
  const discount = db.select().from(discounts).where(eq(discounts.id, discountId)).get();
  const { totalLimit, customerLimit } = existing(discount, "Discount");

  if (totalLimit !== null && timesUsed(discountId) >= totalLimit)
    return "This code has been used up";
  if (customerLimit !== null && timesUsed(discountId, customer) >= customerLimit) {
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
