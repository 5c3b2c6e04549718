import { issueToken } from "~/domain/accounts/tokens";
import { findMail, markSent, markUnsent } from "~/domain/outbox";
import { getSettings } from "~/domain/settings";
import { shop } from "../shop";
import { compose } from "./compose";
import { toHtml } from "./html";
import { toText } from "./text";

/** Throws when it is worth another try. Without a mail server, the mail just stays in the outbox. */
export async function sendMail(mailId: number): Promise<void> {
  const { mailer, address } = shop();
  const mail = findMail(mailId);
  if (!mailer || !mail || mail.sentAt !== null) return;

  const message = compose(mail, (userId) => issueToken("reset", userId));
  if (!message) return markUnsent(mailId, "What it was about has since changed");

  const sender = getSettings("shop");
  const delivery = await mailer.send({
    to: mail.recipient,
    replyTo: sender.email || undefined,
    subject: message.subject,
    text: toText(message, sender),
    html: toHtml(message, sender),
    messageId: `<${mail.id}.${mail.createdAt}@${new URL(address).hostname}>`,
    unsubscribeUrl: message.unsubscribeUrl,
  });
  if (delivery.outcome === "sent") return markSent(mailId);

  markUnsent(mailId, delivery.reason);
  if (delivery.outcome === "failed") throw new Error(delivery.reason);
}

/** Logs in to the mail server, sending nothing. "off" is a shop that has been given none. */
export async function checkMail(): Promise<{ status: "ok" | "off" | "failed"; detail: string }> {
  const { mailer } = shop();
  if (!mailer) return { status: "off", detail: "SMTP_URL is not set, so mail waits in the outbox" };

  const problem = await mailer.check();
  return problem === undefined
    ? { status: "ok", detail: "The mail server answers" }
    : { status: "failed", detail: `The mail server cannot be used: ${problem}` };
}
