import { getSettings } from "~/domain/settings";
import { issueToken } from "~/domain/users/tokens";
import type { Mail } from "~/lib/mail";
import { shop } from "../shop";
import { compose } from "./compose";
import { toText } from "./text";

/** A mail as an admin may read it. Only the demo shows a reset link, which opens an account. */
export function previewMail(mail: Mail) {
  const hidesLink = mail.topic.kind === "password-reset" && shop().config.mode === "live";
  const message = compose(mail, (userId) => (hidesLink ? "" : issueToken("reset", userId)));
  if (!message) return null;

  const action = hidesLink ? undefined : message.action;
  const text = toText({ ...message, action }, getSettings("shop"));
  return { subject: message.subject, text, action, hidesLink };
}
