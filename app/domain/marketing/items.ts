import { nameWithChoice } from "~/lib/catalogue/products";
import type { ReminderItem } from "~/lib/marketing/reminders";
import type { LineInput } from "../cart/carts";
import { pricedVariant } from "../catalogue/priced-variants";

/** By today's name, since the link leads to today's product. */
export function toReminderItem({ variantId, quantity }: LineInput): ReminderItem {
  const { name, choice, withdrawn, sellable } = pricedVariant(variantId);
  const isAvailable = !withdrawn && sellable > 0;
  return { variantId, name: nameWithChoice(name, choice), quantity, isAvailable };
}
