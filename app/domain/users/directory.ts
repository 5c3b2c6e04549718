import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { users } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { paginate, type Page, type Paging } from "~/lib/paging";
import type { ListedUser, Role } from "~/lib/users";
import { countRows } from "../rows";
import { hasText } from "../text-search";

const account = {
  id: users.id,
  name: users.name,
  email: users.email,
  role: users.role,
  grants: users.grants,
  discountLimit: users.discountLimit,
  getsOrderMail: users.getsOrderMail,
  createdAt: users.createdAt,
  hasTwoStep: sql`${users.twoStepPeriod} IS NOT NULL`.mapWith(Boolean),
};

const byId = prepared(() =>
  db
    .select(account)
    .from(users)
    .where(and(eq(users.id, sql.placeholder("id")), isNull(users.deletedAt)))
    .prepare(),
);

export function findUser(id: number): ListedUser | undefined {
  return byId().get({ id });
}

export const findActor = (actorId: ActorId) => (actorId === null ? undefined : findUser(actorId));

/** Newest first. The search looks in names and emails. */
export function listUsers(
  { search = "", role }: { search?: string; role?: Role },
  paging: Paging,
): Page<ListedUser> {
  const where = and(
    isNull(users.deletedAt),
    role && eq(users.role, role),
    hasText([users.name, users.email], search),
  );
  const total = countRows(users, where);

  return paginate(total, paging, (limit, offset) =>
    db
      .select(account)
      .from(users)
      .where(where)
      .orderBy(desc(users.id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}
