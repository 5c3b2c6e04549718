import { findRefill } from "~/domain/marketing/refills";
import { findUnfinished } from "~/domain/marketing/unfinished";
import { getSettings } from "~/domain/settings";
import { greeting } from "~/lib/customers/contacts";
import type { Message } from "~/lib/mail";
import {
  availableIn,
  canBeBought,
  checkoutNudge,
  nameItems,
  refillNudge,
} from "~/lib/marketing/reminders";
import { shop } from "../../shop";

// Each is looked at again as it is sent, and is nothing if it has stopped being true.

const sender = () => ({ name: getSettings("shop").name, origin: shop().address });

export function refillReminder(lineIds: number[]): Message | undefined {
  const refill = findRefill(lineIds);
  if (!refill || !canBeBought(refill)) return undefined;
  const { words, url } = refillNudge(refill, sender(), "email");
  return {
    subject: `Running low on ${nameItems(availableIn(refill))}?`,
    heading: "Time for a refill?",
    paragraphs: [`${greeting(refill.name)},`, words],
    action: { label: "Order it again", url },
  };
}

export function checkoutReminder(checkoutId: string): Message | undefined {
  const checkout = findUnfinished(checkoutId);
  if (!checkout || !canBeBought(checkout)) return undefined;
  const { words, url } = checkoutNudge(checkout, sender(), "email");
  return {
    subject: `Your cart at ${sender().name}`,
    heading: "You did not finish your order",
    paragraphs: [`${greeting(checkout.name)},`, words],
    action: { label: "Back to your cart", url },
  };
}
