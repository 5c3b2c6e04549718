import { findMail, markSent, markUnsent, ownerEmails, releaseWaitingMail } from "~/domain/outbox";
import { randomToken } from "~/domain/random";
import { getSettings } from "~/domain/settings";
import { issueToken } from "~/domain/users/tokens";
import { themeOf } from "~/lib/brand/palette";
import { now } from "~/lib/clock";
import type { MailTopic, Message } from "~/lib/mail";
import { Refusal } from "~/lib/refusal";
import type { Delivery, Mailer } from "~/services/mailer";
import { setTrouble } from "../health/troubles";
import { shop } from "../shop";
import { compose } from "./compose";
import { toHtml } from "./html";
import { testMail } from "./templates/health";
import { toText } from "./text";

/** Sends now, and tells the shop's health what became of it. */
export async function deliver(mailer: Mailer, to: string, message: Message, id: string) {
  const sender = getSettings("shop");
  const delivery = await mailer.send({
    to,
    replyTo: sender.email || undefined,
    subject: message.subject,
    text: toText(message, sender),
    html: toHtml(message, sender, themeOf(getSettings("brand"))),
    messageId: `<${id}@${new URL(shop().address).hostname}>`,
    unsubscribeUrl: message.unsubscribeUrl,
  });
  if (delivery.outcome === "sent") setTrouble("mail-failing", undefined);
  if (delivery.outcome === "failed") setTrouble("mail-failing", delivery.reason);
  return delivery;
}

/** Without a mail server, the mail just stays in the outbox. Throws when the server fails. */
export async function sendMail(mailId: number): Promise<"done" | "later"> {
  const { mailer } = shop();
  const mail = findMail(mailId);
  if (!mailer || !mail || mail.sentAt !== null) return "done";

  const message = compose(mail, (userId) => issueToken("reset", userId));
  const delivery: Delivery = message
    ? await deliver(mailer, mail.recipient, message, `${mail.id}.${mail.createdAt}`)
    : { outcome: "refused", reason: "What it was about has since changed" };

  if (delivery.outcome === "sent") markSent(mailId);
  else markUnsent(mailId, delivery.reason);
  if (delivery.outcome === "failed") throw new Error(delivery.reason);
  return delivery.outcome === "deferred" ? "later" : "done";
}

/** Goes round the outbox. Answers whether anyone got it. */
export async function mailOwnerAtOnce(topic: MailTopic): Promise<boolean> {
  const { mailer } = shop();
  const outcomes = [];
  for (const recipient of ownerEmails()) {
    const message = compose({ topic, recipient, createdAt: now() }, () => "");
    if (mailer && message) outcomes.push(await deliver(mailer, recipient, message, randomToken()));
  }
  return outcomes.some(({ outcome }) => outcome === "sent");
}

/** A real mail, since a server shows only then that it refuses the sender. */
export async function sendTestMail(to: string): Promise<void> {
  const { mailer } = shop();
  if (!mailer) throw new Refusal("Save a mail server first");

  mailer.wake();
  const delivery = await deliver(mailer, to, testMail(), randomToken());
  if (delivery.outcome !== "sent") throw new Refusal(`The mail was not sent. ${delivery.reason}`);
  releaseWaitingMail();
}

/** Logs in to the mail server, sending nothing. "off" is a shop that has been given none. */
export async function checkMail(): Promise<{ status: "ok" | "off" | "failed"; detail: string }> {
  const { mailer } = shop();
  if (!mailer)
    return { status: "off", detail: "No mail server is set, so mail waits in the outbox" };

  const problem = await mailer.check();
  return problem === undefined
    ? { status: "ok", detail: "The mail server answers" }
    : { status: "failed", detail: `The mail server cannot be used: ${problem}` };
}
