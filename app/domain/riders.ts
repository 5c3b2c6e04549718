import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { riders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import type { Rider } from "~/lib/payments/payment";
import { existing, Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { placedOrderRow, updateOrder } from "./orders/records";

export function listRiders(): Rider[] {
  return db.select().from(riders).orderBy(riders.retired, riders.name).all();
}

export function activeRiders(): Rider[] {
  return listRiders().filter((rider) => !rider.retired);
}

/** Those who could carry an order: the active riders, and a retired one who already does. */
export function ridersFor(order: { riderId: number | null }): Rider[] {
  return listRiders().filter((rider) => !rider.retired || rider.id === order.riderId);
}

export function findRider(id: number): Rider | undefined {
  return db.select().from(riders).where(eq(riders.id, id)).get();
}

export function riderRow(id: number): Rider {
  return existing(findRider(id), "Rider");
}

export function addRider({ name, phone }: { name: string; phone?: string }): Rider {
  return transaction(() => {
    if (listRiders().some((rider) => fold(rider.name) === fold(name))) {
      throw new Refusal("There is already a rider of that name", {
        kind: "conflict",
        field: "name",
      });
    }
    return db.insert(riders).values({ name, phone }).returning().get();
  });
}

/** A retired rider gets no more parcels, and still owes whatever cash they hold. */
export function setRiderRetired(id: number, retired: boolean): void {
  db.update(riders)
    .set({ retired })
    .where(eq(riders.id, riderRow(id).id))
    .run();
}

/** Says who carries an order's parcel, or with null that no rider does. */
export function assignRider(orderId: string, riderId: number | null, actorId: ActorId): void {
  transaction(() => {
    if (placedOrderRow(orderId).riderId === riderId) return;
    const rider = riderId === null ? undefined : riderRow(riderId);
    if (rider?.retired) throw new Refusal(`${rider.name} no longer rides for the shop`);
    updateOrder(orderId, { riderId }, rider ? `Given to ${rider.name}` : "Rider removed", actorId);
  });
}
