import { readableCode } from "~/domain/random";
import { getSettings } from "~/domain/settings";
import { causeOfRefusal } from "~/lib/payments/refused-start";
import { Refusal } from "~/lib/refusal";
import { initializeTransaction } from "~/services/paystack/transactions";
import { setTrouble } from "../health/troubles";
import { shop } from "../shop";

const ONE_HUNDRED_NAIRA = 10_000;

/** Opens a payment that no one is sent to. A good key does not prove that customers can pay. */
export async function testPaystack(email: string): Promise<void> {
  const { paystack, address } = shop();
  if (!paystack) throw new Refusal("Save a Paystack key first");

  const answer = await initializeTransaction(paystack, {
    reference: `test-${readableCode(14)}`,
    email,
    amount: ONE_HUNDRED_NAIRA,
    channels: getSettings("checkout").channels,
    returnUrl: address,
    cancelUrl: address,
    details: { Purpose: "A test from the shop's Settings" },
  });
  if (answer.outcome === "ok") return setTrouble("paystack-refusing", undefined);
  if (answer.outcome === "unknown") throw new Refusal(`${answer.reason}. Try again in a moment.`);

  const words = `Paystack says: ${answer.reason}`;
  if (causeOfRefusal(answer.reason) === "email") {
    throw new Refusal(`The test uses your own email, ${email}. ${words}`);
  }
  setTrouble("paystack-refusing", words);
  throw new Refusal(words);
}
