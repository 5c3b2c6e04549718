import { and, eq, isNull, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { users } from "~/db/schema";
import { NO_ACTOR, type ActorId } from "~/lib/audit";
import { HOUR, now } from "~/lib/clock";
import { USUAL_GRANTS } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import type { Role, User } from "~/lib/users";
import { audit } from "../audit-log";
import { forgetTries } from "./throttle";
import { revokeAllTokens } from "./tokens";
import { endTwoStep } from "./two-step";

export interface NewUser {
  name: string;
  email: string;
  passwordHash: string;
  role: Role;
  /** For someone who registers by themselves. */
  network?: string | null;
}

export function findLogin(email: string): { user: User; passwordHash: string } | undefined {
  const row = db
    .select()
    .from(users)
    .where(and(eq(users.email, email), isNull(users.deletedAt)))
    .get();
  return row && { user: toUser(row), passwordHash: row.passwordHash };
}

function toUser({ id, name, email, role }: User): User {
  return { id, name, email, role };
}

export function requireUnusedEmail(email: string): void {
  if (!findLogin(email)) return;
  throw new Refusal("An account with this email already exists", {
    kind: "conflict",
    field: "email",
  });
}

export function auditRole({ name }: Pick<User, "name">, change: string, actorId: ActorId): void {
  audit({ topic: "roles", message: `${name}: ${change}`, path: "/admin/users", actorId });
}

/** Only users who have not ordered count, and a carrier's crowd fits. */
const UNUSED_AN_HOUR_BY_NETWORK = 300;

export function requireRoomToRegister(network: string | null): void {
  const { unused } = db.get<{ unused: number }>(sql`
    SELECT count(*) AS unused FROM users
    WHERE network = ${network} AND created_at > ${now() - HOUR}
      AND NOT EXISTS (SELECT 1 FROM orders WHERE user_id = users.id AND placed_at IS NOT NULL)`);
  if (unused < UNUSED_AN_HOUR_BY_NETWORK) return;
  throw new Refusal("Too many new accounts have come from your network. Please try again soon.", {
    kind: "throttled",
  });
}

export const startingGrants = (role: Role) => (role === "staff" ? USUAL_GRANTS : []);

export function createUser(user: NewUser, actorId: ActorId): User {
  return transaction(() => {
    requireRoomToRegister(user.network ?? null);
    requireUnusedEmail(user.email);
    if (user.role !== "customer") auditRole(user, `added as ${user.role}`, actorId);
    const grants = startingGrants(user.role);
    return toUser(
      db
        .insert(users)
        .values({ ...user, grants })
        .returning()
        .get(),
    );
  });
}

/** Ends every session, API token and reset link that the old password could have led to. */
export function setPassword(user: User, passwordHash: string): void {
  transaction(() => {
    db.update(users).set({ passwordHash }).where(eq(users.id, user.id)).run();
    revokeAllTokens(user.id);
    forgetTries("login", user.email);
  });
}

/** Makes an admin, or lets one back in: a new password, and no two-step login. */
export function appointAdmin(admin: Omit<NewUser, "role">): User {
  return transaction(() => {
    const user = findLogin(admin.email)?.user;
    if (!user) return createUser({ ...admin, role: "admin" }, NO_ACTOR);

    db.update(users).set({ role: "admin" }).where(eq(users.id, user.id)).run();
    auditRole(user, `${user.role} → admin, with a new password`, NO_ACTOR);
    setPassword(user, admin.passwordHash);
    endTwoStep(user.id);
    return { ...user, role: "admin" };
  });
}

const admins = prepared(() =>
  db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.role, "admin"), isNull(users.deletedAt)))
    .prepare(),
);

export const adminEmails = () =>
  admins()
    .all()
    .map(({ email }) => email);

const mailedStaff = prepared(() =>
  db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.role, "staff"), eq(users.getsOrderMail, true)))
    .prepare(),
);

export const orderMailStaff = () =>
  mailedStaff()
    .all()
    .map(({ email }) => email);
