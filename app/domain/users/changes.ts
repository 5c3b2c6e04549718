import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { carts, customers, users } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { DAY, now } from "~/lib/clock";
import { existing, Refusal } from "~/lib/refusal";
import type { ListedUser, User } from "~/lib/users";
import { findCartId } from "../cart/carts";
import { enqueue } from "../jobs";
import { anonymiseOrders } from "../orders/anonymise";
import { discardMailTo } from "../outbox";
import { anonymiseReviews } from "../reviews/writing";
import { forgetAlerts } from "../stock/alerts";
import { endHolds } from "../stock/holds";
import { findUser } from "./directory";
import { unsubscribe } from "./subscribers";
import { revokeAllTokens } from "./tokens";
import { endTwoStep } from "./two-step";
import { adminEmails, auditRole, requireUnusedEmail, startingGrants } from "./users";

function requireAnotherAdmin(user: User, fate: "demoted" | "deleted"): void {
  if (user.role !== "admin" || adminEmails().length > 1) return;
  throw new Refusal(`The last admin cannot be ${fate}. Make someone else an admin first.`, {
    kind: "conflict",
  });
}

/** Whatever is left out stays as it is. */
export function updateUser(
  id: number,
  changes: Partial<Omit<User, "id" | "grants">>,
  actorId: ActorId,
): ListedUser {
  return transaction(() => {
    const user = existing(findUser(id), "User");
    const { name = user.name, email = user.email, role = user.role } = changes;

    if (role !== user.role) {
      requireAnotherAdmin(user, "demoted");
      auditRole(user, `${user.role} → ${role}`, actorId);
    }
    if (email !== user.email) {
      requireUnusedEmail(email);
      // Whoever reads the old mailbox must not be able to get in.
      revokeAllTokens(id, "reset");
      if (role !== "customer") auditRole(user, `email of this ${role} changed`, actorId);
    }
    const grants = role === user.role ? user.grants : startingGrants(role);
    db.update(users).set({ name, email, role, grants }).where(eq(users.id, id)).run();
    return { ...user, name, email, role, grants };
  });
}

/** For someone who has lost their phone. Their role and password stay, and their sessions end. */
export function resetTwoStep(id: number, actorId: number): void {
  transaction(() => {
    const user = existing(findUser(id), "User");
    // A stolen password and an open browser must not be enough to turn it off.
    if (id === actorId) throw new Refusal("Only another admin can reset your two-step login");
    if (!user.hasTwoStep) return;

    endTwoStep(id);
    revokeAllTokens(id);
    auditRole(user, "two-step login reset", actorId);
  });
}

/** Forgets the person and keeps the row, which orders and their history point to. */
export function deleteUser(id: number, actorId: ActorId): void {
  transaction(() => {
    const user = existing(findUser(id), "User");
    requireAnotherAdmin(user, "deleted");
    if (user.role !== "customer") auditRole(user, `${user.role} → deleted`, actorId);

    const nobody = {
      name: "Deleted user",
      email: `deleted-${id}`,
      passwordHash: "",
      network: null,
    };
    db.update(users)
      .set({ ...nobody, role: "customer", deletedAt: now() })
      .where(eq(users.id, id))
      .run();
    revokeAllTokens(id);
    endTwoStep(id);
    discardCart(id);
    db.update(customers).set({ userId: null }).where(eq(customers.userId, id)).run();
    unsubscribe(user.email);
    forgetAlerts(user.email);
    anonymiseReviews(id);
    discardMailTo(user.email);

    if (anonymiseOrders(id) > 0) enqueue("anonymise-orders", { userId: id }, { delay: DAY });
  });
}

function discardCart(userId: number): void {
  const cartId = findCartId({ userId });
  if (cartId === undefined) return;
  endHolds(cartId);
  db.delete(carts).where(eq(carts.id, cartId)).run();
}
