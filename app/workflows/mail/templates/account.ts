import { getSettings } from "~/domain/settings";
import type { Message } from "~/lib/mail";
import { shop } from "../../shop";
import { unsubscribeUrl } from "./links";

export function passwordReset(token: string, toCheckout = false): Message {
  const query = `token=${token}${toCheckout ? "&redirect=checkout" : ""}`;
  const { name } = getSettings("shop");
  return {
    subject: `Reset your ${name} password`,
    heading: "Choose a new password",
    paragraphs: [
      `Someone asked to reset the password of your ${name} account. The link works once, within an hour.`,
      "If it was not you, there is nothing to do: your password stays as it is.",
    ],
    action: { label: "Reset password", url: `${shop().address}/reset-password?${query}` },
  };
}

export function newsletterWelcome(unsubscribeToken: string): Message {
  const { name } = getSettings("shop");
  return {
    subject: `Welcome to ${name}`,
    heading: "You are on the list",
    paragraphs: [
      `Thank you for subscribing. You will be among the first to hear of new arrivals and offers from ${name}.`,
      "If you did not sign up, or you change your mind, use the unsubscribe link below.",
    ],
    action: { label: "See what is new", url: `${shop().address}/collections/all` },
    unsubscribeUrl: unsubscribeUrl(unsubscribeToken),
  };
}
