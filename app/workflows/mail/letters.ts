import {
  nextLetterTime,
  noteOutcome,
  sendLettersAt,
  takeLetterMail,
  tryAgainLater,
} from "~/domain/marketing/letter-sending";
import { randomToken } from "~/domain/random";
import { getSettings } from "~/domain/settings";
import { themeOf } from "~/lib/brand/palette";
import type { LetterText } from "~/lib/marketing/letters";
import { Refusal } from "~/lib/refusal";
import type { Mailer } from "~/services/mailer";
import { shop } from "../shop";
import { toHtml } from "./html";
import { deliver } from "./send";
import { letterMessage } from "./templates/letter";
import { unsubscribeUrl } from "./templates/links";

export function requireMailer(): Mailer {
  const { mailer } = shop();
  if (!mailer) throw new Refusal("Add a mail server under Settings › Connections first");
  return mailer;
}

/** Sends one mail, and asks for its own next turn. Throws when the server fails. */
export async function sendNextLetterMail(): Promise<"done" | "later"> {
  const { mailer } = shop();
  if (!mailer) return "later";

  const mail = takeLetterMail();
  if (mail) {
    const { letter, subscriber } = mail;
    const message = {
      ...letterMessage(letter),
      unsubscribeUrl: unsubscribeUrl(subscriber.unsubscribeToken),
    };
    const id = `letter.${mail.id}.${letter.startedAt}`;
    const delivery = await deliver(mailer, subscriber.email, message, id);
    const { outcome } = delivery;
    if (outcome === "sent" || outcome === "refused") noteOutcome(mail, outcome);
    else if (!delivery.mayHaveGone) tryAgainLater(mail, { isTheirTrouble: outcome === "deferred" });
    if (delivery.outcome === "failed") throw new Error(delivery.reason);
  }

  const next = nextLetterTime();
  if (next !== undefined) sendLettersAt(next);
  return "done";
}

export async function sendTestLetter(letter: LetterText, to: string): Promise<void> {
  const mailer = requireMailer();
  mailer.wake();
  const message = { ...letterMessage(letter), subject: `Test: ${letter.subject}` };
  const delivery = await deliver(mailer, to, message, randomToken());
  if (delivery.outcome !== "sent") throw new Refusal(`The test was not sent. ${delivery.reason}`);
}

/** The email as a page, and how many of its products it has to leave out. */
export function previewLetter(letter: LetterText) {
  const message = letterMessage(letter);
  return {
    html: toHtml(message, getSettings("shop"), themeOf(getSettings("brand"))),
    leftOut: letter.productIds.length - (message.products?.length ?? 0),
  };
}
