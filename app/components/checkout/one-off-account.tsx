import { formatTime } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import type { AccountState, OneOffAccount } from "~/lib/payments/instant-transfer";
import { AccountDetails } from "../order-link/account-details";
import { Card } from "../order-link/card";
import type { Tone } from "../ui/badge";
import { Callout } from "../ui/callout";

export function OpenAccount({ account, owing }: { account: OneOffAccount; owing: Kobo }) {
  const fee = account.amount - owing;
  return (
    <Card title="Send exactly this amount">
      <AccountDetails account={account} amount={account.amount} />
      <p className="small">
        {fee > 0 && `The amount includes Paystack’s fee of ${formatNaira(fee)}. `}
        This account takes one transfer, until{" "}
        <strong>{`${formatTime(account.expiresAt)}, Lagos time`}</strong>. Do not save it for later.
      </p>
    </Card>
  );
}

export type ClosedState = Exclude<AccountState, "open">;

const WORDS: Record<ClosedState, [Tone, headline: string, advice: string]> = {
  confirming: [
    "info",
    "We are confirming your payment",
    "Please do not pay again. Your order will show it as soon as Paystack answers.",
  ],
  rejected: [
    "warn",
    "Paystack turned your transfer away",
    "That usually means that the amount was not exact. The money has not reached us, and should go back to your bank: contact us if it is not there within a day. To pay again, get a new account number.",
  ],
  expired: [
    "warn",
    "This account number has expired",
    "Please send nothing to it. If you already have, do not pay again: we will email you when the money arrives. Contact us if it has neither arrived nor come back to you within a day.",
  ],
  "order-changed": [
    "warn",
    "Your order has changed since you got this account number",
    "Please send nothing to it. If you already have, do not pay again: your money still counts when it arrives.",
  ],
  "order-paid": [
    "good",
    "This order is already paid",
    "Please send nothing to the account. If you already have, we will refund it.",
  ],
  "order-cancelled": [
    "warn",
    "This order was cancelled",
    "Please send nothing to the account. If you already have, we will refund it.",
  ],
};

export function ClosedAccount({ state }: { state: ClosedState }) {
  const [tone, headline, advice] = WORDS[state];
  return (
    <Callout tone={tone}>
      <strong>{headline}</strong>
      <p>{advice}</p>
    </Callout>
  );
}
