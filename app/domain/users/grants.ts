import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { users } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { formatNaira, percentOf, type Kobo } from "~/lib/money";
import { can, GRANTS, type Grant } from "~/lib/permissions";
import { existing, Refusal } from "~/lib/refusal";
import { findActor, findUser } from "./directory";
import { auditRole } from "./users";

export interface Duties {
  grants: Grant[];
  discountLimit?: number;
  getsOrderMail?: boolean;
}

/** Sets what a member of staff may do besides handling orders. For any other role it does nothing. */
export function setDuties(id: number, duties: Duties, actorId: ActorId): void {
  transaction(() => {
    const user = existing(findUser(id), "User");
    if (user.role !== "staff") return;

    for (const grant of Object.keys(GRANTS) as Grant[]) {
      const isGiven = duties.grants.includes(grant);
      if (isGiven === can(user, grant)) continue;
      auditRole(user, `${isGiven ? "may now" : "may no longer"} ${GRANTS[grant]}`, actorId);
    }
    const { discountLimit = user.discountLimit } = duties;
    if (discountLimit !== user.discountLimit) {
      auditRole(user, `discount limit ${user.discountLimit}% → ${discountLimit}%`, actorId);
    }
    db.update(users).set(duties).where(eq(users.id, id)).run();
  });
}

/** For a discount that a person agrees. The shop's own rules need no one's leave. */
export function requireMayDiscount(
  actorId: ActorId,
  { subtotal, discount }: { subtotal: Kobo; discount: Kobo },
): void {
  const actor = findActor(actorId);
  if (actor?.role !== "staff") return;

  const limit = can(actor, "give-discounts") ? actor.discountLimit : 0;
  const most = percentOf(subtotal, limit);
  if (discount <= most) return;
  const allowed =
    limit === 0
      ? "You may not give discounts"
      : `You may give up to ${limit}%, here ${formatNaira(most)}`;
  throw new Refusal(`${allowed}. Ask an admin to do it, or to allow you under Users.`, {
    field: "discount",
  });
}
