import { getSettings } from "~/domain/settings";
import { formatDateTime } from "~/lib/dates";
import type { Message } from "~/lib/mail";
import { plural } from "~/lib/text";
import { TROUBLES, type Trouble } from "~/lib/troubles";
import { shop } from "../../shop";

/** It says when, since a mail about the mail server arrives only once that has been mended. */
export function troubleAlert(troubles: Pick<Trouble, "name" | "detail">[], at: number): Message {
  const titles = troubles.map(({ name }) => TROUBLES[name].title);
  return {
    subject: `${getSettings("shop").name} needs attention: ${titles[0]}`,
    heading: "Your shop needs attention",
    paragraphs: [
      `This is how things stood on ${formatDateTime(at)}. The dashboard shows how they are now.`,
      ...troubles.map(
        ({ name, detail }) => `${TROUBLES[name].title}. ${TROUBLES[name].advice} (${detail})`,
      ),
    ],
    action: { label: "Open the dashboard", url: `${shop().address}/admin` },
  };
}

export function staleOrdersAlert(count: number): Message {
  return {
    subject: `Stock is tied up in ${plural(count, "unpaid order")}`,
    heading: "Unpaid orders are holding stock",
    paragraphs: [
      `No money has been recorded for ${plural(count, "older order")}, and no one else can buy those items.`,
      "Look in your bank account. Confirm what has been paid, and release the stock of the rest.",
    ],
    action: { label: "See the orders", url: `${shop().address}/admin/payments` },
  };
}

export function testMail(): Message {
  return {
    subject: `A test from ${getSettings("shop").name}`,
    heading: "Your shop can send mail",
    paragraphs: ["You asked for this test in Settings. Receipts will go out the same way."],
  };
}
