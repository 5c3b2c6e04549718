import { once } from "node:events";
import { createServer } from "node:net";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { updateOrder, orderRow } from "~/domain/orders/records";
import { listMail, queueMail, retryMail } from "~/domain/outbox";
import { saveSettings } from "~/domain/settings";
import { updateUser } from "~/domain/users/changes";
import { requestReset } from "~/domain/users/reset";
import { subscribe, unsubscribe } from "~/domain/users/subscribers";
import { DAY, MINUTE } from "~/lib/clock";
import { parseConfig } from "~/lib/config";
import { smtpMailer } from "~/services/mailer";
import { troubleDetail } from "~/workflows/health/troubles";
import { runDueJobs } from "~/workflows/jobs/loop";
import { previewMail } from "~/workflows/mail/preview";
import { checkMail } from "~/workflows/mail/send";
import { confirmPayment } from "~/workflows/payments/confirm";
import { enter, TYPED_ADDRESS } from "../support/counter";
import { aProduct, aUser, buy, checkOut, putInCart, startPaying } from "../support/factories";
import { linkIn, startMailServer } from "../support/mail-server";
import { ADDRESS } from "../support/samples";
import { letTimePass, withShop } from "../support/shop";

const OWNER = "owner@example.com";
const outbox = () => listMail({}, { page: 1, size: 50 }).items;

let smtp;
beforeEach(async () => {
  smtp = await startMailServer();
});
afterEach(() => smtp.stop());

describe("with a mail server", () => {
  const shop = withShop(() => smtp.env);
  beforeEach(() => saveSettings("shop", { email: OWNER }));

  test("an order's receipt, alert, shipping and cancellation each arrive once", async () => {
    const customer = aUser();
    const orderId = await buy(shop.gateway, aProduct({ name: "Ọṣẹ Dúdú" }), {
      customer,
      quantity: 2,
    });
    const { number } = orderRow(orderId);
    updateOrder(orderId, { courier: "Sample Couriers", trackingNumber: "TRK-1" }, "Booked");
    setOrderStatus(orderId, "shipped");
    queueMail(customer.email, { kind: "order-cancelled", orderId });
    await runDueJobs();
    letTimePass(DAY);
    await runDueJobs();

    const [receipt, shipped] = smtp.to(customer.email);
    expect(smtp.to(customer.email).map((message) => message.subject)).toEqual([
      `Order #${number} is confirmed`,
      `Order #${number} is on its way`,
      `Order #${number} was cancelled`,
    ]);
    for (const body of [receipt.text, receipt.html]) {
      for (const words of ["Ọṣẹ Dúdú", "₦10,000", ADDRESS.address, `/order/${orderId}`]) {
        expect(body).toContain(words);
      }
    }
    expect(receipt.replyTo[0].address).toBe(OWNER);
    expect(shipped.text).toContain("Tracking number: TRK-1");
    expect(smtp.to(OWNER)).toHaveLength(1);
    expect(smtp.to(OWNER)[0].text).toContain(`/admin/orders/${orderId}`);
  });

  test("a receipt wears the shop's colours, fonts and logo", async () => {
    saveSettings("brand", { accent: "#14342b", background: "#eef5f0", fonts: "modern" });
    saveSettings("shop", { logo: { key: "abc123", width: 600, height: 150, alt: "" } });
    const customer = aUser();
    await buy(shop.gateway, aProduct(), { customer });
    await runDueJobs();

    const [{ html }] = smtp.to(customer.email);
    expect(html).toMatch(/<body style="[^"]*background:#eef5f0/);
    expect(html).toMatch(/<a [^>]*background:#14342b/);
    expect(html).toMatch(/<img [^>]*abc123[^>]*alt="Shea"/);
    expect(html).not.toContain("Georgia");
  });

  test("someone whose name the shop does not have is greeted without one", async () => {
    const [staff, items] = [aUser({ role: "staff" }), [[aProduct(), 1]]];
    const typed = { ...TYPED_ADDRESS, method: "pos" };
    enter(staff, items, { ...typed, email: "nameless@example.com" });
    enter(staff, items, { ...typed, email: "ada@example.com", name: "Ada Sample" });
    await runDueJobs();

    const [only, ...others] = smtp.to("nameless@example.com");
    expect(only.text).toMatch(/Hello,.*₦5,000 was paid by POS machine/s);
    expect(others).toEqual([]);
    expect(smtp.to("ada@example.com")[0].text).toContain("Hello Ada,");
  });

  test("a second payment is explained to the buyer and to the owner", async () => {
    const customer = aUser();
    putInCart(customer, aProduct());
    const orderId = checkOut(customer);
    const references = [await startPaying(orderId), await startPaying(orderId)];
    for (const reference of references) {
      await shop.gateway.pay(reference);
      await confirmPayment(reference);
    }
    await runDueJobs();

    for (const reader of [customer.email, OWNER]) {
      const { text } = smtp.to(reader).at(-1);
      expect(text).toContain("payment of ₦5,000");
      expect(text).toContain("The order had already been paid");
      expect(text).toContain(references[1]);
    }
  });

  test("a buyer's words stay words in headers and in HTML", async () => {
    const firstName = '<a href="x">Ada</a>\r\nBcc: other@example.com';
    await buy(shop.gateway, aProduct(), { address: { ...ADDRESS, firstName } });
    await runDueJobs();

    const [alert] = smtp.to(OWNER);
    expect(alert.recipients).toEqual([OWNER]);
    expect(alert.headers.map(({ key }) => key)).not.toContain("bcc");
    expect(alert.html).toContain("&lt;a href=&quot;x&quot;&gt;Ada");
    expect(alert.html).not.toContain('<a href="x">');
  });

  test("mail waits while the server is down, and goes when it is back", async () => {
    await smtp.stop();
    subscribe("ada@example.com");
    await runDueJobs();
    expect(outbox()).toMatchObject([{ sentAt: null, lastError: expect.stringMatching(/REFUSED/) }]);
    expect((await checkMail()).status).toBe("failed");

    await smtp.start();
    letTimePass(MINUTE);
    await runDueJobs();
    expect(smtp.inbox).toHaveLength(1);
    expect(outbox()).toMatchObject([{ sentAt: expect.any(Number), lastError: null }]);
    expect((await checkMail()).status).toBe("ok");
  });

  test.each([
    ["recipient", "550 5.4.5 Daily sending quota exceeded"],
    ["data", "550 5.4.5 Daily user sending limit exceeded"],
    ["data", "554 Message rejected: Email address is not verified"],
    ["sender", "550 The from address does not match a verified sender"],
    ["recipient", "550 5.1.0 <shop@example.com>: Sender address rejected: User unknown"],
    ["recipient", "554 5.7.1 <ada@example.com>: Relay access denied"],
    ["recipient", "550 relay not permitted"],
    ["recipient", "451 Try again later"],
  ])("at the %s, %j keeps the mail and tells the owner", async (step, reply) => {
    Object.assign(smtp, { refuseAt: step, refuse: reply });
    subscribe("ada@example.com");
    await runDueJobs();
    expect(troubleDetail("mail-failing")).toContain(reply.slice(4));

    smtp.refuse = undefined;
    letTimePass(MINUTE);
    await runDueJobs();
    expect([smtp.inbox.length, troubleDetail("mail-failing")]).toEqual([1, undefined]);
  });

  test.each([
    ["550 5.1.1 <sender@example.com>: User unknown in relay recipient table", 0],
    ["550 No such user here", 0],
    ["550 5.2.1 This account has been switched off", 0],
    ["552 5.2.2 Mailbox full", 1],
    ["450 4.2.0 Greylisted", 1],
  ])("%j is about one recipient, and %i mail follows", async (reply, arrived) => {
    smtp.refuse = reply;
    subscribe("ada@example.com");
    await runDueJobs();
    expect([outbox()[0].lastError, troubleDetail("mail-failing")]).toEqual([
      expect.stringContaining(reply.slice(4)),
      undefined,
    ]);

    smtp.refuse = undefined;
    letTimePass(MINUTE);
    await runDueJobs();
    expect(smtp.inbox).toHaveLength(arrived);
  });

  test("an admin can retry a refused mail, but not a sent one", async () => {
    smtp.refuse = "550 No such user";
    subscribe("ada@example.com");
    await runDueJobs();
    smtp.refuse = undefined;
    retryMail(outbox()[0].id);
    await runDueJobs();

    expect(smtp.inbox).toHaveLength(1);
    expect(() => retryMail(outbox()[0].id)).toThrow("already been sent");
  });

  test("subscribing twice sends one welcome, and leaving and rejoining cannot flood", async () => {
    subscribe("ada@example.com");
    subscribe("ada@example.com");
    await runDueJobs();
    const [welcome] = smtp.inbox;
    expect(smtp.inbox).toHaveLength(1);
    expect(welcome.headers.find(({ key }) => key === "list-unsubscribe").value).toBe(
      `<${linkIn(welcome, "/unsubscribe?token=")}>`,
    );

    for (let round = 0; round < 4; round++) {
      unsubscribe("ada@example.com");
      subscribe("ada@example.com");
      await runDueJobs();
    }
    expect(smtp.inbox).toHaveLength(2);
  });

  test("a reset link is in the mail alone, not in a live shop's outbox", async () => {
    requestReset(aUser().email);
    await runDueJobs();

    expect(linkIn(smtp.inbox[0], "/reset-password")).toMatch(/token=[0-9a-f]{48}$/);
    expect(JSON.stringify([outbox(), previewMail(outbox()[0])])).not.toContain("token");
  });

  test("a reset that was asked for on the way to checkout leads back there", async () => {
    requestReset(aUser().email, undefined, { toCheckout: true });
    await runDueJobs();
    expect(linkIn(smtp.inbox[0], "/reset-password")).toMatch(/token=\w+&redirect=checkout$/);
  });

  test("a reset is not sent to an address that the account has left", async () => {
    const user = aUser();
    requestReset(user.email);
    updateUser(user.id, { email: "new@example.com" });
    await runDueJobs();
    expect(smtp.inbox).toEqual([]);
  });
});

test("a silent server times out once, not once for every mail", async () => {
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket)).listen(0, "127.0.0.1");
  await once(silent, "listening");
  const url = `smtp://127.0.0.1:${silent.address().port}?greetingTimeout=100`;
  const mailer = smtpMailer({ url, from: OWNER });
  const mail = { to: OWNER, subject: "Hello", text: "Hello" };

  expect((await mailer.send(mail)).outcome).toBe("failed");
  expect((await mailer.send(mail)).outcome).toBe("failed");
  expect(sockets).toHaveLength(1);
  sockets[0].destroy();
  silent.close();
});

describe("the password in SMTP_URL", () => {
  async function logIn(password, written) {
    const server = await startMailServer({ password });
    onTestFinished(server.stop);
    const SMTP_URL = `smtp://shop:${written}@127.0.0.1:${server.port}`;
    return smtpMailer(parseConfig({ SMTP_URL, MAIL_FROM: OWNER }).smtp).check();
  }

  test.each(["a/b", "12/34", "a#b", "12#34", "a?b=c", "50%off", "100%", "a@b:c", "/#?% é\\+"])(
    "can be %s, as it is or escaped",
    async (password) => {
      expect(await logIn(password, password)).toBeUndefined();
      expect(await logIn(password, encodeURIComponent(password))).toBeUndefined();
    },
  );

  test("that only looks escaped is refused with how to write it", async () => {
    expect(await logIn("a%41b", "a%41b")).toContain("write that as %25");
    expect(await logIn("a%41b", "a%2541b")).toBeUndefined();
  });
});
