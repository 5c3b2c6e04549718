import { greeting } from "../customers/contacts";
import { formatDateTime } from "../dates";
import { formatNaira, type Kobo } from "../money";
import { fillCartPath, tagged, type Medium } from "./links";

export interface ReminderItem {
  variantId: number;
  /** With its size and shade. */
  name: string;
  quantity: number;
  /** Whether any can be bought now. */
  isAvailable: boolean;
}

/** Someone who is worth a message, and whether they have had one. */
export interface Reminder {
  /** What the Done button sends. */
  id: string;
  /** Empty if the shop has none. */
  name: string;
  phone: string | null;
  items: ReminderItem[];
  /** When it runs out, when the checkout was left, or when the order will be cancelled. */
  at: number;
  remindedAt: number | null;
  messagedAt: number | null;
  hasOptedOut: boolean;
}

/** A reminder as its list shows it. */
export interface ListedReminder extends Reminder {
  /** Their record or their order in the back office. */
  path?: string;
  /** Opens WhatsApp with the message written. */
  chat?: string;
  amount?: Kobo;
}

export const availableIn = ({ items }: Pick<Reminder, "items">) =>
  items.filter(({ isAvailable }) => isAvailable);

export const canBeBought = (reminder: Reminder) => availableIn(reminder).length > 0;

/** "Shea Butter, Black Soap and 2 more" */
export function nameItems(items: ReminderItem[]): string {
  const names = [...new Set(items.map(({ name }) => name))];
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : last;
}

export interface Sender {
  name: string;
  origin: string;
}

/** What a reminder says, by email and on WhatsApp alike. */
export interface Nudge {
  words: string;
  url: string;
}

export function refillNudge(refill: Reminder, { origin }: Sender, medium: Medium): Nudge {
  const items = availableIn(refill);
  return {
    words: `By now your ${nameItems(items)} may be running low. This link puts the same again in your cart:`,
    url: tagged(origin + fillCartPath(items), { source: "refill", medium }),
  };
}

export function checkoutNudge(
  checkout: Reminder & { code?: string },
  { origin }: Sender,
  medium: Medium,
): Nudge {
  const items = availableIn(checkout);
  const path = fillCartPath(items) + (checkout.code ? `&code=${checkout.code}` : "");
  return {
    words: `You left ${nameItems(items)} in your cart, and have not been charged. If you would like to finish your order, it is here:`,
    url: tagged(origin + path, { source: "reminder", medium }),
  };
}

export function paymentNudge(
  order: Reminder & { number: string; amount: Kobo; linkPath: string },
  { origin }: Sender,
): Nudge {
  const until = formatDateTime(order.at);
  return {
    words: `We have not yet had your ${formatNaira(order.amount)} for order #${order.number}. We keep your items until ${until}. You can pay here:`,
    url: origin + order.linkPath,
  };
}

export function chatMessage({ name }: Reminder, sender: Sender, { words, url }: Nudge): string {
  return `${greeting(name)}, this is ${sender.name}. ${words} ${url}`;
}
