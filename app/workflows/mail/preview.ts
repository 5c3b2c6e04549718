import { issueToken } from "~/domain/accounts/tokens";
import { getSettings } from "~/domain/settings";
import type { Mail } from "~/lib/letters";
import { shop } from "../shop";
import { compose } from "./compose";
import { toText } from "./text";

/** A mail as an admin may read it. Only the demo shows a reset link, which opens an account. */
export function previewMail(mail: Mail) {
  const hidesLink = mail.letter.kind === "password-reset" && shop().config.mode === "live";
  const message = compose(mail, (userId) => (hidesLink ? "" : issueToken("reset", userId)));
  if (!message) return null;

  const action = hidesLink ? undefined : message.action;
  const text = toText({ ...message, action }, getSettings("shop"));
  return { subject: message.subject, text, action, hidesLink };
}
