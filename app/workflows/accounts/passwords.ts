import { hash, verify } from "@node-rs/argon2";
import { createUser, findLogin } from "~/domain/accounts/users";
import type { Role, User } from "~/lib/accounts";
import { Refusal } from "~/lib/refusal";
import type { Registration } from "~/lib/schemas/account";

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB, two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

export async function register(
  { name, email, password }: Registration,
  role: Role = "customer",
): Promise<User> {
  return createUser({ name, email, role, passwordHash: await hashPassword(password) });
}

export async function checkCredentials(email: string, password: string): Promise<User> {
  const login = findLogin(email);
  if (login && (await verify(login.passwordHash, password))) return login.user;

  // An unknown email takes as long as a wrong password, so that timing tells nothing.
  if (!login) await hashPassword(password);
  throw new Refusal("Incorrect credentials", { kind: "unauthenticated" });
}
