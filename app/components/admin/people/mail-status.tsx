import { Link } from "@remix-run/react";
import type { Mail } from "~/lib/mail";
import { Badge } from "../../ui/badge";
import { Callout } from "../../ui/callout";
import styles from "./people.module.css";

export function MailBadge({ mail }: { mail: Mail }) {
  if (mail.sentAt !== null) return <Badge tone="good">Sent</Badge>;
  return mail.lastError ? <Badge tone="bad">Failed</Badge> : <Badge tone="warn">Waiting</Badge>;
}

export function NoMailServer() {
  return (
    <Callout tone="info">
      No mail server is set, so mail waits here. Save one under{" "}
      <Link to="/admin/settings/connections">Connections</Link>, and the last three days of mail are
      sent.
    </Callout>
  );
}

/** Only the shop's own link can be followed. One that a customer typed stays text. */
export function MailText({ text, link }: { text: string; link?: string }) {
  return (
    <p className={styles.mail}>
      {text
        .split("\n")
        .map((line, index) =>
          line === link ? <a key={index} href={link}>{`${line}\n`}</a> : `${line}\n`,
        )}
    </p>
  );
}
