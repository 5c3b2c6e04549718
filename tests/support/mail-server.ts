import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { freePort } from "./server";

const LOGIN = { username: "shop", password: "p@ss word" };

/**
 * A real SMTP server on loopback, which can be stopped and started on the same port.
 * Set `refuse` to an SMTP code to turn recipients away.
 */
export async function startMailServer() {
  const port = await freePort();
  let server;

  const mail = {
    port,
    env: {
      SMTP_URL: `smtp://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${port}`,
      MAIL_FROM: "Shea <shop@example.com>",
    },
    inbox: [],
    refuse: undefined,
    to: (address) => mail.inbox.filter((message) => message.recipients.includes(address)),

    async start() {
      server = new SMTPServer({
        allowInsecureAuth: true,
        disabledCommands: ["STARTTLS"],
        disableReverseLookup: true,
        closeTimeout: 50,
        onAuth({ username, password }, _session, done) {
          const isRight = username === LOGIN.username && password === LOGIN.password;
          done(isRight ? null : new Error("Wrong password"), { user: username });
        },
        onRcptTo(_address, _session, done) {
          done(mail.refuse && Object.assign(new Error("Not here"), { responseCode: mail.refuse }));
        },
        async onData(stream, { envelope }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          mail.inbox.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
          done();
        },
      });
      await once(server.listen(port, "127.0.0.1"), "listening");
    },

    stop: () => new Promise((stopped) => server.close(stopped)),
  };

  await mail.start();
  return mail;
}

export function linkIn(message, path) {
  return message.text.split(/\s+/).find((word) => word.includes(path));
}
