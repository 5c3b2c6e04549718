import { count, desc, eq, isNotNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { discounts, orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import type { CodeState, DiscountCode } from "~/lib/buying/pricing";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { paginate, type Paging } from "~/lib/paging";
import { existing, Refusal } from "~/lib/refusal";
import { audit } from "../audit-log";
import { timesUsed } from "./discounts";

type Row = typeof discounts.$inferSelect;

const isCode = isNotNull(discounts.code);

function stateOf({ active, startsAt, endsAt, totalLimit }: Row, uses: number): CodeState {
  if (!active) return "Off";
  if (endsAt !== null && now() >= endsAt) return "Expired";
  if (totalLimit !== null && uses >= totalLimit) return "Used up";
  return startsAt !== null && now() < startsAt ? "Scheduled" : "Active";
}

function toCode(row: Row) {
  const uses = timesUsed(row.id);
  return { ...row, code: row.code ?? "", uses, state: stateOf(row, uses) };
}

export function listCodes(paging: Paging) {
  const total = db.select({ total: count() }).from(discounts).where(isCode).get()?.total ?? 0;
  return paginate(total, paging, (limit, offset) =>
    db
      .select()
      .from(discounts)
      .where(isCode)
      .orderBy(desc(discounts.id))
      .limit(limit)
      .offset(offset)
      .all()
      .map(toCode),
  );
}

export function findCode(id: number) {
  const row = db.select().from(discounts).where(eq(discounts.id, id)).get();
  return row?.code ? toCode(row) : undefined;
}

function describe({ percent, amount, active }: Pick<Row, "percent" | "amount" | "active">): string {
  return `${amount === null ? `${percent}%` : formatNaira(amount)} off${active ? "" : ", switched off"}`;
}

function auditCode(code: string, change: string, actorId: ActorId): void {
  audit({ topic: "prices", message: `Code ${code}: ${change}`, path: "/admin/discounts", actorId });
}

/** Makes a code, or with an id changes one. Checkouts already open keep the terms they were given. */
export function saveCode(terms: DiscountCode, id: number | undefined, actorId: ActorId): void {
  transaction(() => {
    const namesake = db.select().from(discounts).where(eq(discounts.code, terms.code)).get();
    if (namesake && namesake.id !== id) {
      throw new Refusal("There is already a code with this name", {
        kind: "conflict",
        field: "code",
      });
    }
    const was = id === undefined ? "new" : describe(existing(findCode(id), "Code"));
    if (id === undefined) db.insert(discounts).values(terms).run();
    else db.update(discounts).set(terms).where(eq(discounts.id, id)).run();
    auditCode(terms.code, `${was} → ${describe(terms)}`, actorId);
  });
}

export function deleteCode(id: number, actorId: ActorId): void {
  transaction(() => {
    const { code } = existing(findCode(id), "Code");
    if (db.select({ id: orders.id }).from(orders).where(eq(orders.discountId, id)).get()) {
      throw new Refusal(
        `${code} is on an order or a checkout, so it stays. Switch it off instead.`,
        { kind: "conflict" },
      );
    }
    db.delete(discounts).where(eq(discounts.id, id)).run();
    auditCode(code, "deleted", actorId);
  });
}
