import { transaction } from "~/db/connection";
import { Refusal } from "~/lib/refusal";
import { queueMail } from "../outbox";
import { countTry, spendTry, waitFor } from "./throttle";
import { tokenHolder } from "./tokens";
import { findLogin, setPassword } from "./users";

/** Answers the same whether or not the email has an account, and however often it has asked. */
export function requestReset(email: string, from?: string, { toCheckout = false } = {}): void {
  transaction(() => {
    spendTry("reset-network", from);
    if (waitFor("reset", email) > 0) return;

    countTry("reset", email);
    const login = findLogin(email);
    if (login) queueMail(email, { kind: "password-reset", userId: login.user.id, toCheckout });
  });
}

/** The link is used up along with every other token of the user. */
export function resetPassword(token: string, passwordHash: string): void {
  transaction(() => {
    const user = tokenHolder("reset", token);
    if (!user) throw new Refusal("This link has expired or has already been used");
    setPassword(user, passwordHash);
  });
}
