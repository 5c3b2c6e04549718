import { transaction } from "~/db/connection";
import { forgetFact, readFact } from "~/domain/installation";
import { sha256 } from "~/domain/random";
import { adminEmails, appointAdmin } from "~/domain/users/users";
import { Refusal } from "~/lib/refusal";
import type { Registration } from "~/lib/schemas/account";
import type { User } from "~/lib/users";
import { hashPassword } from "./passwords";

export async function makeAdmin(email: string, password: string): Promise<User> {
  return appointAdmin({ name: "Admin", email, passwordHash: await hashPassword(password) });
}

/** The set-up link is printed where only the operator can see it, so no visitor becomes admin. */
export function isSetupToken(token: string): boolean {
  const expected = readFact("setup-token");
  return expected !== undefined && sha256(token) === sha256(expected) && adminEmails().length === 0;
}

export async function makeFirstAdmin(
  token: string,
  { name, email, password }: Registration,
): Promise<User> {
  const passwordHash = await hashPassword(password);
  return transaction(() => {
    if (!isSetupToken(token)) throw new Refusal("This set-up link has already been used");
    forgetFact("setup-token");
    return appointAdmin({ name, email, passwordHash });
  });
}
