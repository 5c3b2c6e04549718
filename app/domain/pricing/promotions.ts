import { desc, eq, isNotNull, type SQL } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { discounts, orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { describeReward, type PromotionState, type PromotionTerms } from "~/lib/buying/promotions";
import { now } from "~/lib/clock";
import { mapPage, type Paging } from "~/lib/paging";
import { existing, Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { audit } from "../audit-log";
import { pageOfRows } from "../rows";
import { automaticRules, findCode, findDiscount, labelOf, type Discount } from "./discounts";
import { describeScope } from "./scope";
import { timesUsed } from "./uses";

// Codes and automatic rules, as the owner keeps them.

/** Each is tried on every cart. */
const MOST_RULES = 25;

function stateOf({ active, startsAt, endsAt, totalLimit }: Discount, uses: number): PromotionState {
  if (!active) return "Off";
  if (endsAt !== null && now() >= endsAt) return "Expired";
  if (totalLimit !== null && uses >= totalLimit) return "Used up";
  return startsAt !== null && now() < startsAt ? "Scheduled" : "Active";
}

function toPromotion(row: Discount) {
  const uses = timesUsed(row.id);
  const items = row.scope && describeScope(row.scope);
  return { ...row, label: labelOf(row), items, uses, state: stateOf(row, uses) };
}

export type ListedPromotion = ReturnType<typeof toPromotion>;

function list(where: SQL, paging: Paging) {
  return mapPage(pageOfRows(discounts, { where, order: desc(discounts.id) }, paging), toPromotion);
}

export const listCodes = (paging: Paging) => list(isNotNull(discounts.code), paging);
export const listRules = (paging: Paging) => list(isNotNull(discounts.name), paging);

export function findPromotion(id: number): ListedPromotion | undefined {
  const row = findDiscount(id);
  return row && (row.code ?? row.name) ? toPromotion(row) : undefined;
}

function describe(terms: PromotionTerms): string {
  const items = terms.scope ? ` for ${describeScope(terms.scope)}` : "";
  return `${describeReward(terms)}${items}${terms.active ? "" : ", switched off"}`;
}

function auditPromotion({ code, name }: PromotionTerms, change: string, actorId: ActorId): void {
  const message = `${code ? `Code ${code}` : `Rule ${name}`}: ${change}`;
  audit({ topic: "prices", message, path: "/admin/discounts", actorId });
}

function requireOwnName({ code, name }: PromotionTerms, id: number | undefined): void {
  const rules = db.select().from(discounts).where(isNotNull(discounts.name));
  const namesake = code
    ? findCode(code)
    : rules.all().find((rule) => fold(labelOf(rule)) === fold(name ?? ""));
  if (!namesake || namesake.id === id) return;
  throw new Refusal(`There is already a ${code ? "code" : "rule"} with this name`, {
    kind: "conflict",
    field: code ? "code" : "name",
  });
}

/** Makes one, or with an id changes it. Checkouts already open keep the terms they were given. */
export function savePromotion(terms: PromotionTerms, id: number | undefined, actorId: ActorId) {
  transaction(() => {
    requireOwnName(terms, id);
    const was = id === undefined ? "new" : describe(existing(findPromotion(id), "Code"));
    if (id === undefined) db.insert(discounts).values(terms).run();
    else db.update(discounts).set(terms).where(eq(discounts.id, id)).run();

    if (automaticRules().filter(({ name }) => name !== null).length > MOST_RULES) {
      throw new Refusal(`At most ${MOST_RULES} rules can be on. Switch an old one off first.`, {
        field: "active",
      });
    }
    auditPromotion(terms, `${was} → ${describe(terms)}`, actorId);
  });
}

export function deletePromotion(id: number, actorId: ActorId): void {
  transaction(() => {
    const promotion = existing(findPromotion(id), "Code");
    if (db.select({ id: orders.id }).from(orders).where(eq(orders.discountId, id)).get()) {
      throw new Refusal(
        `${promotion.label} is on an order or a checkout, so it stays. Switch it off instead.`,
        { kind: "conflict" },
      );
    }
    db.delete(discounts).where(eq(discounts.id, id)).run();
    auditPromotion(promotion, "deleted", actorId);
  });
}
