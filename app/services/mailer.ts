import { createTransport } from "nodemailer";
import { MINUTE, now, SECOND } from "~/lib/clock";

export interface OutgoingMail {
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  /** The same on every try, so that a mailbox can drop a repeat. */
  messageId: string;
  unsubscribeUrl?: string;
}

/** "refused" is the server's last word on this one mail. "failed" is worth another try. */
export type Delivery = { outcome: "sent" } | { outcome: "refused" | "failed"; reason: string };

export type Mailer = ReturnType<typeof smtpMailer>;

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** Nodemailer reads its options from the address's query, where the operator's own come first. */
function withDefaults(address: string): string {
  const url = new URL(address);
  const isLocal = LOOPBACK.includes(url.hostname);
  const defaults = {
    dnsTimeout: 10 * SECOND,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 20 * SECOND,
    // A relay on this machine seldom has a valid certificate; a password never leaves it in clear.
    ignoreTLS: isLocal,
    requireTLS: !isLocal && url.password !== "",
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

type SmtpError = Error & { code?: string; command?: string; responseCode?: number };

function isFinal({ command, responseCode = 0 }: SmtpError): boolean {
  return responseCode >= 500 && (command === "RCPT TO" || command === "DATA");
}

function headersFor({ unsubscribeUrl }: OutgoingMail) {
  return {
    "Auto-Submitted": "auto-generated",
    ...(unsubscribeUrl && {
      "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }),
  };
}

export function smtpMailer({ url, from }: { url: string; from: string }) {
  const transport = createTransport(withDefaults(url));
  // Jobs run one at a time, so a silent server must not cost every waiting mail its time-out.
  let restUntil = 0;

  async function send(mail: OutgoingMail): Promise<Delivery> {
    if (now() < restUntil) return { outcome: "failed", reason: "The mail server is not answering" };

    const { to, unsubscribeUrl, ...content } = mail;
    const recipient = { name: "", address: to };
    return transport.sendMail({ ...content, from, to: recipient, headers: headersFor(mail) }).then(
      () => ({ outcome: "sent" }),
      (error: SmtpError) => {
        if (error.code === "ETIMEDOUT") restUntil = now() + MINUTE;
        return { outcome: isFinal(error) ? "refused" : "failed", reason: error.message };
      },
    );
  }

  /** Connects and logs in, and answers with what went wrong, if anything did. */
  function check(): Promise<string | undefined> {
    return transport.verify().then(
      () => undefined,
      (error: SmtpError) => error.message,
    );
  }

  return { send, check };
}
