import { and, eq, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { users } from "~/db/schema";
import type { Role, User } from "~/lib/accounts";
import { Refusal } from "~/lib/refusal";
import { revokeAllTokens } from "./tokens";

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

export function createUser(user: NewUser): User {
  return transaction(() => {
    if (findLogin(user.email)) {
      throw new Refusal("An account with this email already exists", {
        kind: "conflict",
        field: "email",
      });
    }
    return toUser(db.insert(users).values(user).returning().get());
  });
}

/** Makes an admin, or gives an existing account the role and a new password. */
export function appointAdmin(admin: Omit<NewUser, "role">): User {
  return transaction(() => {
    const user = findLogin(admin.email)?.user;
    if (!user) return createUser({ ...admin, role: "admin" });

    const changes = { role: "admin", passwordHash: admin.passwordHash } as const;
    db.update(users).set(changes).where(eq(users.id, user.id)).run();
    revokeAllTokens(user.id);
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
