import { verify } from "@node-rs/argon2";
import { countTry, forgetTries, requireUnderLimit } from "~/domain/users/throttle";
import { acceptCode, hasTwoStep } from "~/domain/users/two-step";
import { findLogin } from "~/domain/users/users";
import { Refusal } from "~/lib/refusal";
import type { Credentials } from "~/lib/schemas/account";
import type { User } from "~/lib/users";
import { hashPassword } from "./passwords";

/** The password was right, but the user has two-step login and no code came with it. */
export class CodeNeeded extends Refusal {
  readonly userId: number;

  constructor(userId: number) {
    super("Enter the code from your authenticator app", { kind: "unauthenticated", field: "code" });
    this.userId = userId;
  }
}

function requireTriesLeft(email: string, from?: string): void {
  requireUnderLimit("login", email);
  requireUnderLimit("login-network", from);
}

function countFailure(email: string, from?: string): void {
  countTry("login", email);
  countTry("login-network", from);
}

async function ownerOf(email: string, password: string, from?: string): Promise<User | undefined> {
  requireTriesLeft(email, from);
  const known = findLogin(email)?.passwordHash;
  // An unknown email takes as long as a wrong password, so that timing tells nothing.
  const matches = known ? await verify(known, password) : !(await hashPassword(password));

  // Meanwhile, guesses sent together may have used up the tries, or the password may have changed.
  requireTriesLeft(email, from);
  const login = findLogin(email);
  if (matches && login && login.passwordHash === known) return login.user;
  countFailure(email, from);
  return undefined;
}

/** Every login, by page or API. `from` is the client's network address, where it is known. */
export async function checkCredentials(
  { email, password, code }: Credentials,
  from?: string,
): Promise<User> {
  const user = await ownerOf(email, password, from);
  if (!user) throw new Refusal("Incorrect credentials", { kind: "unauthenticated" });

  if (hasTwoStep(user.id)) {
    if (!code) throw new CodeNeeded(user.id);
    checkCode(user, code, from);
  }
  forgetTries("login", email);
  return user;
}

/** Wrong codes use up the same tries as wrong passwords. */
export function checkCode(user: User, code: string, from?: string): void {
  requireTriesLeft(user.email, from);
  if (acceptCode(user.id, code)) return forgetTries("login", user.email);

  countFailure(user.email, from);
  throw new Refusal("That code is wrong or already used. Enter the one your app shows now.", {
    kind: "unauthenticated",
    field: "code",
  });
}

/** Asked before a weighty change, in case someone else has found the browser logged in. */
export async function confirmPassword(user: User, password: string): Promise<void> {
  if (await ownerOf(user.email, password)) return;
  throw new Refusal("That is not your current password", { field: "password" });
}
