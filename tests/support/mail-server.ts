import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { freePort } from "./server";

/**
 * A real SMTP server on loopback, which can be stopped and started on the same port.
 * Set `refuse` to a reply, such as "550 5.1.1 No such user", and `refuseAt` to when it is given.
 */
export async function startMailServer({ password = "p@ss word" } = {}) {
  const login = { username: "shop", password };
  const port = await freePort();
  let server;

  const mail = {
    port,
    login,
    env: {
      SMTP_URL: `smtp://${login.username}:${encodeURIComponent(login.password)}@127.0.0.1:${port}`,
      MAIL_FROM: "Shea <shop@example.com>",
    },
    inbox: [],
    refuse: undefined,
    refuseAt: "recipient",
    /** Is waited for when a mail has arrived, and its sender does not yet know. */
    beforeAnswering: undefined,
    to: (address) => mail.inbox.filter((message) => message.recipients.includes(address)),

    async start() {
      server = new SMTPServer({
        allowInsecureAuth: true,
        disabledCommands: ["STARTTLS"],
        disableReverseLookup: true,
        closeTimeout: 50,
        onAuth({ username, password }, _session, done) {
          const isRight = username === login.username && password === login.password;
          done(isRight ? null : new Error("Wrong password"), { user: username });
        },
        onMailFrom: (_address, _session, done) => done(refusalAt("sender")),
        onRcptTo: (_address, _session, done) => done(refusalAt("recipient")),
        async onData(stream, { envelope }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          const message = await PostalMime.parse(await buffer(stream));
          if (!refusalAt("data")) mail.inbox.push({ ...message, recipients });
          await mail.beforeAnswering?.(message);
          done(refusalAt("data"));
        },
      });
      // A sender that is killed resets its connection.
      server.on("error", () => undefined);
      await once(server.listen(port, "127.0.0.1"), "listening");
    },

    stop: () => new Promise((stopped) => server.close(stopped)),
  };

  function refusalAt(step) {
    if (!mail.refuse || mail.refuseAt !== step) return undefined;
    return Object.assign(new Error(mail.refuse.slice(4)), { responseCode: parseInt(mail.refuse) });
  }

  await mail.start();
  return mail;
}

export function linkIn(message, path) {
  return message.text.split(/\s+/).find((word) => word.includes(path));
}
