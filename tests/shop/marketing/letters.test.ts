import { once } from "node:events";
import { createServer } from "node:net";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { giveConsent, listEmail, withdrawConsent } from "~/domain/customers/consent";
import { mergeCustomers } from "~/domain/customers/merge";
import { customerData } from "~/domain/customers/personal-data";
import { customerRow } from "~/domain/customers/records";
import { writeFact } from "~/domain/installation";
import { countEmails } from "~/domain/marketing/audience";
import { chatProgress, passCustomer, returnToCustomer } from "~/domain/marketing/letter-chats";
import { setLettersPerDay, setLetterStopped, startLetter } from "~/domain/marketing/letter-sending";
import { changeLetter, findLetter } from "~/domain/marketing/letters";
import { orderRow } from "~/domain/orders/records";
import { discardOutbox, queueMail } from "~/domain/outbox";
import { HOUR } from "~/lib/clock";
import { smtpMailer } from "~/services/mailer";
import { runDueJobs } from "~/workflows/jobs/loop";
import { catchUpIfRestored } from "~/workflows/payments/after-restore";
import { shop as opened } from "~/workflows/shop";
import { updateProduct } from "../../support/catalogue";
import { aCode, aProduct, buy, naira } from "../../support/factories";
import { aLetter, send } from "../../support/letters";
import { startMailServer } from "../../support/mail-server";
import { letTimePass, withShop } from "../../support/shop";
import { orderByChat } from "../../support/ways-to-pay";

let smtp;
beforeEach(async () => {
  vi.setSystemTime("2031-03-01T09:00Z");
  smtp = await startMailServer();
});
afterEach(() => smtp.stop());
const shop = withShop(() => smtp.env);

const subscribe = (...names) => names.forEach((name) => listEmail(`${name}@example.com`));
const readers = () => smtp.inbox.map(({ recipients }) => recipients[0].split("@")[0]);

function aBuyer(product, name, { consents = true, ...details } = {}) {
  const phone = `+23480200000${name.length}${name.length}`;
  const orderId = orderByChat(product, { name, phone, email: `${name}@example.com`, ...details });
  const { customerId } = orderRow(orderId);
  if (consents) giveConsent(customerId);
  discardOutbox();
  return customerId;
}

test("a letter has its words as text, today's prices, and links that apply its code", async () => {
  subscribe("a");
  const [butter, gone, soldOut] = [
    aProduct(),
    aProduct({ name: "Gone" }),
    aProduct({ name: "None", stock: 0 }),
  ];
  aCode({ percent: 10, minimum: naira(8000) });
  const productIds = [butter.id, gone.id, soldOut.id];
  send(aLetter({ body: "One <b>\nTwo\n\nThree", productIds, code: "GLOW" }));
  updateProduct(butter.id, { salePrice: naira(4000) });
  archiveProduct(gone.id, null);
  await runDueJobs();

  const [{ text, html }] = smtp.inbox;
  expect(html).toContain("One &lt;b&gt;<br/>Two</p>");
  expect(text).toContain("Your code is GLOW: 10% off when you spend ₦8,000 or more.");
  expect(text).toContain(
    "Shea Butter: ₦4,000, was ₦5,000\nhttp://127.0.0.1:3000/discount/GLOW?redirect=%2Fproduct%2Fshea-butter&utm_source=letter&utm_medium=email&utm_campaign=news",
  );
  expect(text).not.toMatch(/Gone|None/);
});

test("a filter reaches only those of its customers who agreed, and the count says so first", async () => {
  const [cream, soap] = [aProduct({ name: "Shea" }), aProduct({ name: "Shea Soap" })];
  const yes = aBuyer(cream, "yes");
  aBuyer(cream, "no", { consents: false });
  aBuyer(soap, "other");
  subscribe("stranger");

  const audience = { productId: cream.id };
  expect([countEmails(audience), countEmails({ bought: "shea" }), countEmails({})]).toEqual([
    1, 2, 3,
  ]);
  expect(send(aLetter({ audience }))).toBe(1);
  await runDueJobs();
  expect(readers()).toEqual(["yes"]);
  expect(customerData(customerRow(yes)).letters).toMatchObject([{ subject: "News", way: "email" }]);
  expect(() => send(aLetter({ audience: { tag: "nobody" } }))).toThrow("No one on this list");
});

test("a receipt goes before the rest of a letter", async () => {
  subscribe("a", "b", "c");
  const orderId = orderByChat(aProduct());
  send(aLetter());
  smtp.beforeAnswering = () => {
    if (smtp.inbox.length === 1) queueMail("buyer@example.com", { kind: "receipt", orderId });
  };
  await runDueJobs();
  expect(readers()).toEqual(["c", "buyer", "b", "a"]);
});

test("the pace is for all letters together, and raising it goes on at once", async () => {
  subscribe("a", "b");
  setLettersPerDay(3);
  send(aLetter());
  send(aLetter());
  await runDueJobs();
  expect(readers()).toEqual(["b", "a", "b"]);
  setLettersPerDay(4);
  await runDueJobs();
  expect(readers()).toEqual(["b", "a", "b", "a"]);
});

test("a letter that changed after its page opened is not sent, and one that is going cannot change", () => {
  subscribe("a");
  const id = aLetter();
  const shown = findLetter(id);
  const reword = (subject) =>
    changeLetter(id, { subject, body: "Hello.", productIds: [], code: null, audience: {} });
  reword("Other news");
  expect(() => startLetter(id, shown.mark, null)).toThrow("has changed since");

  send(id);
  expect(() => reword("Third")).toThrow("Stop it first");
  setLetterStopped(id, true);
  reword("Third");
  expect(findLetter(id)).toMatchObject({ subject: "Third", state: "Stopped" });
});

test("a server's trouble loses no one, and a wrong address holds up no one", async () => {
  subscribe("a", "b", "c");
  const id = aLetter();
  send(id);
  smtp.refuse = "451 4.3.0 Try again";
  await runDueJobs();
  expect(findLetter(id).outcomes.waiting).toBe(3);

  letTimePass(2 * HOUR);
  smtp.refuse = undefined;
  smtp.beforeAnswering = () => {
    if (smtp.inbox.length === 2) smtp.refuse = "550 5.1.1 No such user";
  };
  await runDueJobs();
  expect(readers()).toEqual(["b", "a"]);
  expect(findLetter(id)).toMatchObject({ state: "Sent", outcomes: { sent: 2, refused: 1 } });
});

test.each([
  ["before it has the mail", "DATA", { waiting: 1, unsure: 0 }],
  ["once it has the mail", "\r\n.\r\n", { waiting: 0, unsure: 1 }],
])("a server that hangs up %s is tried again only if that is safe", async (_, last, outcomes) => {
  const server = createServer((socket) => {
    let isInBody = false;
    socket.write("220 Ready\r\n");
    socket.on("data", (bytes) => {
      if (String(bytes).includes(last)) return socket.destroy();
      if (isInBody) return;
      isInBody = String(bytes).startsWith("DATA");
      socket.write(isInBody ? "354 Go on\r\n" : "250 OK\r\n");
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  opened().mailer = smtpMailer({
    url: `smtp://127.0.0.1:${server.address().port}`,
    from: "shop@example.com",
  });

  subscribe("a");
  const id = aLetter();
  send(id);
  await runDueJobs();
  expect(findLetter(id).outcomes).toMatchObject(outcomes);
});

test("a day without a mail server gives up on no one", async () => {
  subscribe("a");
  const id = aLetter();
  send(id);
  await smtp.stop();
  for (let hour = 0; hour < 24; hour++) {
    await runDueJobs();
    letTimePass(HOUR);
  }
  expect(findLetter(id).state).toBe("Sending");
  await smtp.start();
  await runDueJobs();
  expect(readers()).toEqual(["a"]);
});

test("a letter stops when its code ends, and none is written with one that has", async () => {
  subscribe("a", "b");
  setLettersPerDay(1);
  aCode({ percent: 20, endsAt: Date.now() + HOUR });
  const id = aLetter({ code: "GLOW" });
  send(id);
  await runDueJobs();
  letTimePass(24 * HOUR);
  await runDueJobs();

  expect(findLetter(id)).toMatchObject({ state: "Stopped", outcomes: { sent: 1, waiting: 1 } });
  expect(() => setLetterStopped(id, false)).toThrow("GLOW has expired");
  expect(() => aLetter({ code: "GLOW" })).toThrow("GLOW has expired");
});

test("a no on a customer's record covers an email that she typed on the website", async () => {
  const product = aProduct();
  const customerId = orderRow(orderByChat(product)).customerId;
  await buy(shop.gateway, product, { marketingConsent: true });
  expect(countEmails({})).toBe(1);
  withdrawConsent(customerId);
  expect(countEmails({})).toBe(0);
});

test("a restored shop stops its letters, since it cannot know who has had them", () => {
  subscribe("a");
  const id = aLetter();
  send(id);
  writeFact("restored", "yes");
  catchUpIfRestored();
  expect(findLetter(id).state).toBe("Stopped");
});

test("one by one remembers its place through a second tap, a no and a merge", () => {
  const product = aProduct();
  const [a, bb, ccc, dddd] = ["a", "bb", "ccc", "dddd"].map((name) => aBuyer(product, name));
  aBuyer(product, "never", { consents: false });
  const letter = findLetter(aLetter());
  const progress = () => chatProgress(letter);
  expect(progress()).toMatchObject({ next: { name: "a" }, left: 4 });

  passCustomer(letter.id, a, false);
  passCustomer(letter.id, a, false);
  passCustomer(letter.id, bb, true);
  expect(progress()).toMatchObject({ next: { name: "ccc" }, sent: 1, skipped: 1, lastId: bb });
  returnToCustomer(letter.id, bb);
  withdrawConsent(bb);
  mergeCustomers(ccc, a, null);
  expect(progress()).toMatchObject({ next: { customerId: dddd }, left: 1 });
});
