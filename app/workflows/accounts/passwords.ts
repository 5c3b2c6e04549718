import { hash } from "@node-rs/argon2";
import { createUser } from "~/domain/accounts/users";
import type { Role, User } from "~/lib/accounts";
import type { Registration } from "~/lib/schemas/account";

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB, two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

export async function register(
  { name, email, password }: Registration,
  role: Role = "customer",
  actorId?: number,
): Promise<User> {
  return createUser({ name, email, role, passwordHash: await hashPassword(password) }, actorId);
}
