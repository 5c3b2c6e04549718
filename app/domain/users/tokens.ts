import { and, eq, gt, isNull, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { tokens, users } from "~/db/schema";
import { DAY, HOUR, MINUTE, now } from "~/lib/clock";
import type { User } from "~/lib/users";
import { randomToken, sha256 } from "../random";

export const TOKEN_LIFETIMES = {
  session: 30 * DAY,
  api: 30 * DAY,
  reset: HOUR,
  /** Between a right password and the code that must follow it. */
  "two-step": 10 * MINUTE,
};

type TokenKind = keyof typeof TOKEN_LIFETIMES;

export function issueToken(kind: TokenKind, userId: number): string {
  const token = randomToken();
  const expiresAt = now() + TOKEN_LIFETIMES[kind];
  db.insert(tokens)
    .values({ hash: sha256(token), kind, userId, expiresAt })
    .run();
  return token;
}

const holder = prepared(() =>
  db
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      role: users.role,
      grants: users.grants,
    })
    .from(tokens)
    .innerJoin(users, eq(users.id, tokens.userId))
    .where(
      and(
        eq(tokens.hash, sql.placeholder("hash")),
        eq(tokens.kind, sql.placeholder("kind")),
        gt(tokens.expiresAt, sql.placeholder("now")),
        isNull(users.deletedAt),
      ),
    )
    .prepare(),
);

/** Read afresh on every request, so that a change of role or a deletion applies at once. */
export function tokenHolder(kind: TokenKind, token: string): User | null {
  return holder().get({ hash: sha256(token), kind, now: now() }) ?? null;
}

export function revokeToken(token: string): void {
  db.delete(tokens)
    .where(eq(tokens.hash, sha256(token)))
    .run();
}

export function revokeAllTokens(userId: number, kind?: TokenKind): void {
  db.delete(tokens)
    .where(and(eq(tokens.userId, userId), kind && eq(tokens.kind, kind)))
    .run();
}
