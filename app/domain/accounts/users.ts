import { and, eq, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { users } from "~/db/schema";
import type { Role, User } from "~/lib/accounts";
import { Refusal } from "~/lib/refusal";
import { audit } from "../audit-log";
import { forgetTries } from "./throttle";
import { revokeAllTokens } from "./tokens";
import { endTwoStep } from "./two-step";

export interface NewUser {
  name: string;
  email: string;
  passwordHash: string;
  role: Role;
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

export function auditRole({ name }: Pick<User, "name">, change: string, actorId?: number): void {
  audit({ topic: "roles", message: `${name}: ${change}`, path: "/admin/users", actorId });
}

export function createUser(user: NewUser, actorId?: number): User {
  return transaction(() => {
    requireUnusedEmail(user.email);
    if (user.role !== "customer") auditRole(user, `added as ${user.role}`, actorId);
    return toUser(db.insert(users).values(user).returning().get());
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
    if (!user) return createUser({ ...admin, role: "admin" });

    db.update(users).set({ role: "admin" }).where(eq(users.id, user.id)).run();
    auditRole(user, `${user.role} → admin, with a new password`);
    setPassword(user, admin.passwordHash);
    endTwoStep(user.id);
    return { ...user, role: "admin" };
  });
}

export function adminEmails(): string[] {
  return db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.role, "admin"), isNull(users.deletedAt)))
    .all()
    .map((admin) => admin.email);
}
