import { hash } from "@node-rs/argon2";
import { networkOf } from "~/domain/users/throttle";
import { createUser, requireRoomToRegister } from "~/domain/users/users";
import { NO_ACTOR } from "~/lib/audit";
import type { Registration } from "~/lib/schemas/account";
import type { Role, User } from "~/lib/users";

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB, two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

/** Opens a customer's own account. `from` is their network address, where it is known. */
export async function register({ name, email, password }: Registration, from?: string) {
  const network = networkOf(from);
  // Before the hashing too, which is the costly part.
  requireRoomToRegister(network);
  const passwordHash = await hashPassword(password);
  return createUser({ name, email, role: "customer", passwordHash, network }, NO_ACTOR);
}

export async function addUser(
  { name, email, password, role }: Registration & { role: Role },
  actorId: number,
): Promise<User> {
  return createUser({ name, email, role, passwordHash: await hashPassword(password) }, actorId);
}
