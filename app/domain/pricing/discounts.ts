import { and, eq, isNull, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { discounts } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import type { Promotion } from "~/lib/buying/promotions";
import { formatNaira, type Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { audit } from "../audit-log";

export type Discount = typeof discounts.$inferSelect;

const byId = rowsBy(discounts, discounts.id);
const byCode = rowsBy(discounts, discounts.code);

export const findDiscount = (id: number): Discount | undefined => byId(id)[0];
export const discountRow = (id: number) => existing(findDiscount(id), "Discount");
export const findCode = (code: string): Discount | undefined => byCode(code.toUpperCase())[0];

const isTheAutomatic = and(isNull(discounts.code), isNull(discounts.name));
const theAutomatic = prepared(() => db.select().from(discounts).where(isTheAutomatic).prepare());

/** The one that every shop has, and that the home page's banner tells of. */
export const automaticDiscount = () => existing(theAutomatic().get(), "Discount");

const withoutCode = prepared(() =>
  db
    .select()
    .from(discounts)
    .where(sql`code IS NULL AND active`)
    .orderBy(discounts.id)
    .prepare(),
);

/** All that are switched on and need no code. */
export const automaticRules = () => withoutCode().all();

const describeRule = ({ percent, minimum }: Pick<Discount, "percent" | "minimum">) =>
  `${percent}% off above ${formatNaira(minimum)}`;

export const labelOf = (row: Discount) => row.code ?? row.name ?? describeRule(row);

/** What its items must come to. The banner says "above", and the others "or more". */
export const minimumSpend = ({ code, name, minimum }: Discount): Kobo =>
  (code ?? name) === null ? minimum + 1 : minimum;

export function promotionOf(row: Discount): Promotion {
  const { percent, amount, buyCount, freeDelivery, scope } = row;
  return { percent, amount, buyCount, freeDelivery, scope };
}

export function setAutomaticDiscount(
  rule: { percent: number; minimum: Kobo },
  actorId: ActorId,
): void {
  transaction(() => {
    const was = automaticDiscount();
    const message = `Automatic discount: ${describeRule(was)} → ${describeRule(rule)}`;
    audit({ topic: "prices", message, path: "/admin/discounts", actorId });
    db.update(discounts)
      .set({ ...rule, active: rule.percent > 0 })
      .where(eq(discounts.id, was.id))
      .run();
  });
}
