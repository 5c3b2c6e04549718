import { getSettings, saveSettings } from "~/domain/settings";
import {
  chatMessage,
  type ListedReminder,
  type Nudge,
  type Reminder,
  type Sender,
} from "~/lib/marketing/reminders";
import type { Page } from "~/lib/paging";
import { messagedSchema } from "~/lib/schemas/marketing";
import { chatLink } from "~/lib/storefront";
import { shop } from "~/workflows/shop";
import { parseOrRefuse, readForm } from "../forms";
import { checkPermission, requirePermission } from "../guards";
import { actThenReturn } from "../notices";
import { originOf } from "../origin";
import { pathOf } from "../responses";

// What the lists under Refills and Did not finish have in common.

type Switch = "refillEmails" | "checkoutEmails";

export function emailsOf(name: Switch) {
  return { isOn: getSettings("marketing")[name], canSend: shop().mailer !== undefined };
}

interface Wording<One> {
  /** Nothing, where there is nothing to write. */
  nudge: (reminder: One, sender: Sender) => Nudge | undefined;
  path: (reminder: One) => string | undefined;
}

/** Gives each its WhatsApp message, unless it is done, has no phone, or its customer has said no. */
export function withChats<One extends Reminder>(
  request: Request,
  page: Page<One>,
  { nudge, path }: Wording<One>,
): Page<ListedReminder> {
  const sender = { name: getSettings("shop").name, origin: originOf(request) };
  const items = page.items.map((reminder) => {
    const { phone, hasOptedOut, messagedAt } = reminder;
    const words = nudge(reminder, sender);
    const chat =
      phone && words && !hasOptedOut && !messagedAt
        ? chatLink(phone, chatMessage(reminder, sender, words))
        : undefined;
    return { ...reminder, chat, path: path(reminder) };
  });
  return { ...page, items };
}

/** The action behind Done, Undo and the switch for emails. */
export async function handleReminderForm(
  request: Request,
  name: Switch,
  setMessaged: (id: string, isMessaged: boolean) => void,
) {
  const actor = await requirePermission(request, "handle-orders");
  const form = await readForm(request);
  if (form.has("emails")) checkPermission(actor, "manage-shop");

  return actThenReturn(pathOf(request), () => {
    if (form.has("emails")) {
      const isOn = form.get("emails") === "on";
      saveSettings("marketing", { [name]: isOn });
      return `Reminders by email are ${isOn ? "on" : "off"}`;
    }
    const { id, intent } = parseOrRefuse(form, messagedSchema);
    setMessaged(id, intent === "done");
    return undefined;
  });
}
