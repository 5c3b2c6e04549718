import { and, eq, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { outbox } from "~/db/schema";
import type { Letter } from "~/lib/letters";
import { adminEmails } from "./accounts/users";
import { getSettings } from "./settings";

/** Orders taken in a chat may have no email, and then there is no one to write to. */
export function queueMail(recipient: string | null, letter: Letter): void {
  if (!recipient) return;
  db.insert(outbox).values({ recipient, letter }).run();
}

/** Goes to the shop's contact address, or to every admin until one is set. */
export function queueOwnerMail(letter: Letter): void {
  const { email } = getSettings("shop");
  for (const recipient of email ? [email] : adminEmails()) queueMail(recipient, letter);
}

export function discardMailTo(recipient: string, kind?: Letter["kind"]): void {
  const ofKind = kind && sql`${outbox.letter} ->> 'kind' = ${kind}`;
  db.delete(outbox)
    .where(and(eq(outbox.recipient, recipient), ofKind))
    .run();
}

export function discardOutbox(): void {
  db.delete(outbox).run();
}
