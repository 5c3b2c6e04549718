import { createTransport } from "nodemailer";
import { MINUTE, now, SECOND } from "~/lib/clock";
import type { MailServer } from "~/lib/mail-server";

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

/**
 * "refused": there is no such recipient. "deferred": this recipient cannot take mail just now.
 * "failed": the trouble is the shop's or its server's, and other mail will meet it too.
 * `mayHaveGone`: the server was given the whole mail, and never answered.
 */
export type Delivery =
  | { outcome: "sent" }
  | { outcome: "refused" | "deferred" | "failed"; reason: string; mayHaveGone?: boolean };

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

type SmtpError = Error & { code?: string; command?: string; response?: string };

/** RFC 3463's codes for a mailbox or domain that is wrong, gone or closed. */
const BAD_RECIPIENT_CODE = /^5\.(1\.(1|2|3|6|10)|2\.1)$/;
/** For the many servers that give no such code. */
const BAD_RECIPIENT_WORDS =
  /no such (user|recipient|mailbox)|(user|recipient|mailbox) (is )?(unknown|not found|unavailable|disabled)|(unknown|invalid|bad) (user|recipient|mailbox)|does ?n[o']t exist|unrouteable/i;
/** Servers often wait for the recipient before they refuse the sender. */
const SHOPS_OWN_TROUBLE = /sender|from address|relay(ing)? (access )?(denied|not)|authenticat/i;

function outcomeOf({ command, response = "" }: SmtpError) {
  const words = response.replace(/\S+@\S+/g, "");
  if (command !== "RCPT TO" || SHOPS_OWN_TROUBLE.test(words)) return "failed";

  const code = /^\d{3}[ -](\d\.\d+\.\d+)/.exec(words)?.[1] ?? "";
  const isBad = BAD_RECIPIENT_CODE.test(code) || BAD_RECIPIENT_WORDS.test(words);
  if (isBad && words.startsWith("5")) return "refused";
  return isBad || /^\d\.[12]\./.test(code) ? "deferred" : "failed";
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

/** `senderName` is for a `from` that is a bare address. */
export function smtpMailer({ url, from, loginAdvice = "" }: MailServer, senderName?: () => string) {
  const transport = createTransport(withDefaults(url));
  // Mail goes one at a time, so a silent server must not cost every waiting mail its time-out.
  let restUntil = 0;

  const handedOver = new Set<unknown>();
  transport.use("stream", ({ message, data }, done) => {
    message.processFunc((body) => body.once("end", () => handedOver.add(data.messageId)));
    done();
  });

  const reasonOf = ({ code, message }: SmtpError) =>
    code === "EAUTH" ? `${message}. ${loginAdvice}`.trim() : message;

  async function send(mail: OutgoingMail): Promise<Delivery> {
    if (now() < restUntil) return { outcome: "failed", reason: "The mail server is not answering" };

    const { to, unsubscribeUrl, ...content } = mail;
    const recipient = { name: "", address: to };
    const sender = senderName ? { name: senderName(), address: from } : from;
    return transport
      .sendMail({ ...content, from: sender, to: recipient, headers: headersFor(mail) })
      .then<Delivery, Delivery>(
        () => ({ outcome: "sent" }),
        (error: SmtpError) => {
          if (error.code === "ETIMEDOUT") restUntil = now() + MINUTE;
          const mayHaveGone = handedOver.has(mail.messageId) && !error.response;
          return { outcome: outcomeOf(error), reason: reasonOf(error), mayHaveGone };
        },
      )
      .finally(() => handedOver.delete(mail.messageId));
  }

  /** Connects and logs in, and answers with what went wrong, if anything did. */
  function check(): Promise<string | undefined> {
    return transport.verify().then(() => undefined, reasonOf);
  }

  /** Ends the rest after a time-out, for someone who believes that the server is back. */
  function wake(): void {
    restUntil = 0;
  }

  return { send, check, wake };
}
