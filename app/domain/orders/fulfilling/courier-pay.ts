import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { expenses } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import { can } from "~/lib/permissions";
import { existing, Refusal } from "~/lib/refusal";
import { findActor } from "../../users/directory";
import { auditOrder, orderLineRows, placedOrderRow, recordEvent } from "../records";

// What a rider or courier was paid for a parcel. It is an expense that names its order.

const expensesOf = rowsBy(expenses, expenses.orderId);

/** For each of the order's parcels. */
export function courierPayOf(orderId: string): { parcel: number; paid: Kobo | null }[] {
  const recorded = expensesOf(orderId);
  const parcels = new Set(
    [...orderLineRows(orderId), ...recorded].map(({ parcel }) => parcel ?? 1),
  );
  return [...parcels].map((parcel) => ({
    parcel,
    paid: recorded.find((one) => one.parcel === parcel)?.amount ?? null,
  }));
}

/** It takes the place of what was recorded for that parcel, and 0 removes it. */
export function setCourierPay(orderId: string, parcel: number, amount: Kobo, actorId: ActorId) {
  transaction(() => {
    const order = placedOrderRow(orderId);
    existing(
      courierPayOf(orderId).find((one) => one.parcel === parcel),
      "Parcel",
    );
    const was = expensesOf(orderId).find((one) => one.parcel === parcel);
    if (amount === (was?.amount ?? 0)) return;

    const actor = findActor(actorId);
    if (was && was.paidOn < startOfDay(now()) && actor && !can(actor, "manage-money")) {
      throw new Refusal("Only an admin can change a cost that was recorded before today", {
        field: "courierPay",
      });
    }

    if (!was) {
      const days = { paidOn: startOfDay(now()), countsOn: startOfDay(order.placedAt ?? now()) };
      db.insert(expenses)
        .values({ orderId, parcel, amount, kind: "delivery", ...days })
        .run();
    } else if (amount > 0) db.update(expenses).set({ amount }).where(eq(expenses.id, was.id)).run();
    else db.delete(expenses).where(eq(expenses.id, was.id)).run();

    const before = was ? `, not ${formatNaira(was.amount)}` : "";
    const message = `The rider or courier was paid ${formatNaira(amount)}${before}`;
    recordEvent(orderId, message, actorId);
    auditOrder(order, message, actorId);
  });
}
