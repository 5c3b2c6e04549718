import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { recallBatch } from "~/domain/batches/recall";
import { setLasting } from "~/domain/catalogue/editing/lasting";
import { listEmail } from "~/domain/customers/consent";
import { setLetterStopped } from "~/domain/marketing/letter-sending";
import { findLetter } from "~/domain/marketing/letters";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { saveSettings } from "~/domain/settings";
import { unsubscribe } from "~/domain/users/subscribers";
import { DAY, HOUR } from "~/lib/clock";
import { parseDay } from "~/lib/dates";
import { runDueJobs } from "~/workflows/jobs/loop";
import { sendReminders } from "~/workflows/jobs/reminders";
import { aBatch } from "../../support/batches";
import { aProduct, aUser, buy, checkOut, putInCart, startPaying } from "../../support/factories";
import { aLetter, send } from "../../support/letters";
import { startMailServer } from "../../support/mail-server";
import { takeBack } from "../../support/order-edits";
import { ADDRESS } from "../../support/samples";
import { startServer } from "../../support/server";
import { withShop } from "../../support/shop";
import { offerEveryWay, orderUnpaid } from "../../support/ways-to-pay";

const START = parseDay("2031-03-01");
const PACE = 8;

let smtp;
beforeEach(async () => {
  smtp = await startMailServer();
});
afterEach(() => smtp.stop());
const shop = withShop(() => smtp.env);

const KINDS = {
  confirmed: /is confirmed$/,
  shipped: /is on its way$/,
  changed: /has changed$/,
  cancelled: /was cancelled$/,
  "pay soon": /^Reminder: order/,
  "please pay": /is waiting for your payment$/,
  refill: /^Running low on/,
  cart: /^Your cart at/,
  letter: /^News$/,
};
const kindOf = ({ subject }) =>
  Object.keys(KINDS).find((kind) => KINDS[kind].test(subject)) ?? subject;

/** The real server sends, and is killed when the mail server has a mail but has not said so. */
async function killAtMail(count) {
  const env = {
    ...smtp.env,
    ...shop.gateway.env,
    NODE_OPTIONS: `--import=${pathToFileURL(resolve("tests/support/other-clock.js"))}`,
    CLOCK_STARTS_AT: Date.now(),
  };
  const last = smtp.inbox.length + count;
  const server = startServer({ live: true, dataDir: shop.dataDir, env });
  await new Promise((killed) => {
    smtp.beforeAnswering = async () => {
      if (smtp.inbox.length === last) killed(await (await server).stop("SIGKILL"));
    };
  });
}

test(
  "over 90 days, each person gets the mail that is due and no other",
  { timeout: 180_000 },
  async () => {
    vi.setSystemTime(START);
    saveSettings("marketing", { refillEmails: true, checkoutEmails: true, lettersPerDay: PACE });
    saveSettings("shop", { email: "owner@example.com" });
    offerEveryWay();
    const owner = aUser({ role: "admin" });
    const cream = aProduct({ name: "Cream", stock: 100, lastsDays: 30 });
    const serum = aProduct({ name: "Serum", stock: 0, lastsDays: 30 });
    const batchId = aBatch(serum, owner, { number: "S1", days: 400 });
    const oil = aProduct({ name: "Oil", sizes: ["50 ml", "200 ml"] });
    setLasting(oil.id, { days: 12, sizes: [{ size: "200 ml", days: 60 }] }, null);

    const events = [];
    const at = (day, hour, work) => events.push({ time: START + day * DAY + hour * HOUR, work });
    const due = {};
    const subscribed = [];

    function person(name, { consents = true, mail = [] }) {
      const customer = aUser({ email: `${name}@example.com` });
      const address = { ...ADDRESS, phone: `+234802${String(customer.id).padStart(7, "0")}` };
      if (consents) subscribed.push(listEmail(customer.email) && name);
      due[name] = mail;
      return { customer, address };
    }

    function buys(who, day, product, quantity = 1) {
      const order = {};
      at(day, 10, async () => (order.id = await buy(shop.gateway, product, { ...who, quantity })));
      at(day + 1, 10, () => setOrderStatus(order.id, "shipped", null));
      return order;
    }

    function leaves({ customer, ...who }, day, hour, changes) {
      const attempt = {};
      at(day, hour, async () => {
        putInCart(customer, cream);
        attempt.reference = await startPaying(checkOut(customer, { ...who, ...changes }));
      });
      return attempt;
    }

    const bought = (day) => [`${day} confirmed`, `${day + 1} shipped`];

    // A cream that leaves on day 2 lasts until day 32, and is due a week before.
    const loyal = person("loyal", {
      mail: [...bought(1), "25 refill", ...bought(27), "51 refill"],
    });
    buys(loyal, 1, cream);
    buys(loyal, 27, cream);
    const early = person("early", { mail: [...bought(1), ...bought(20), "74 refill"] });
    buys(early, 1, cream);
    buys(early, 20, cream, 2);
    buys(person("small", { mail: [...bought(1), "11 refill"] }), 1, oil);
    buys(person("large", { mail: [...bought(1), "55 refill"] }), 1, {
      variantId: oil.variantIds[1],
    });
    buys(person("private", { consents: false, mail: bought(1) }), 1, cream);

    const both = person("both", { mail: [...bought(1), "25 refill"] });
    at(1, 10, () => putInCart(both.customer, aProduct({ name: "Soap", lastsDays: 32 })));
    buys(both, 1, cream);
    const returned = buys(person("returned", { mail: [...bought(1), "5 changed"] }), 1, cream);
    at(5, 10, () => takeBack(returned.id, owner));
    buys(person("recalled", { mail: bought(1) }), 1, serum);
    at(10, 10, () => recallBatch(batchId, owner.id));
    buys(person("gone", { mail: bought(1) }), 1, cream);
    at(24, 20, () => unsubscribe("gone@example.com"));

    const twice = person("twice", { mail: ["3 cart"] });
    leaves(twice, 3, 10);
    leaves(twice, 4, 10);
    leaves(person("night", { mail: ["4 cart"] }), 3, 22);
    leaves(person("unticked", { consents: false }), 3, 10);
    leaves(person("ticked", { consents: false, mail: ["3 cart"] }), 3, 10, {
      marketingConsent: true,
    });
    leaves(person("regretted", {}), 3, 10, { marketingConsent: true });
    at(3, 11, () => unsubscribe("regretted@example.com"));

    // No webhook is delivered here, so only asking Paystack finds this payment.
    const late = leaves(person("late", { mail: ["3 confirmed"] }), 3, 10);
    at(3, 12, () => shop.gateway.pay(late.reference));
    const doubtful = leaves(person("doubtful", {}), 3, 10);
    shop.gateway.fault = ({ url }) =>
      url.endsWith(`/verify/${doubtful.reference}`) ? new Response("", { status: 502 }) : undefined;

    const forgot = person("forgot", {
      consents: false,
      mail: ["6 please pay", "7 pay soon", "7 cancelled"],
    });
    at(6, 10, () => orderUnpaid("transfer", cream, forgot));
    const sent = person("sent", { consents: false, mail: ["6 please pay"] });
    at(6, 10, () => claimTransfer(orderUnpaid("transfer", cream, sent)));

    const card = person("card", {
      consents: false,
      mail: ["6 please pay", "6 confirmed", "7 cancelled"],
    });
    at(6, 10, () => orderUnpaid("transfer", cream, card));
    at(6, 11, () => buy(shop.gateway, cream, card));

    for (let reader = 1; reader <= 11; reader++) person(`reader${reader}`, {});
    const letter = aLetter();
    at(40, 10, async () => {
      send(letter);
      await killAtMail(3);
      send(letter);
    });
    at(40, 15, () => unsubscribe("reader1@example.com"));
    at(41, 15, () => setLetterStopped(letter, true));
    at(44, 10, () => setLetterStopped(letter, false));
    // The newest subscriber is first, and the one who ticked the box joined on day 3.
    [...subscribed, "ticked"]
      .filter((name) => !["gone", "regretted", "reader1"].includes(name))
      .reverse()
      .forEach((name, place) => due[name].push(`${[40, 41, 44][Math.floor(place / PACE)]} letter`));

    const got = Object.fromEntries(Object.keys(due).map((name) => [name, []]));
    let read = 0;
    for (let time = START; time < START + 90 * DAY; time += HOUR) {
      vi.setSystemTime(time);
      for (const event of events) if (event.time === time) await event.work();
      await sendReminders();
      await runDueJobs();
      for (const mail of smtp.inbox.slice(read)) {
        got[mail.recipients[0].split("@")[0]]?.push(
          `${Math.floor((time - START) / DAY)} ${kindOf(mail)}`,
        );
      }
      read = smtp.inbox.length;
    }

    const inOrder = (mail) => mail.sort((a, b) => parseInt(a) - parseInt(b));
    Object.values(due).forEach(inOrder);
    expect(got).toEqual(due);
    expect(findLetter(letter)).toMatchObject({
      state: "Sent",
      outcomes: { sent: 21, unsure: 1, left: 1, waiting: 0, refused: 0 },
    });

    expect(smtp.to("both@example.com")[2].subject).toBe("Running low on Cream and Soap?");
    const offers = smtp.inbox.filter((mail) => ["refill", "cart", "letter"].includes(kindOf(mail)));
    for (const { headers, text } of offers) {
      const header = (name) => headers.find(({ key }) => key === name)?.value;
      expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
      expect(text).toContain(header("list-unsubscribe").slice(1, -1));
    }
    expect(smtp.to("early@example.com").at(-1).text).toContain(
      `/cart/fill?items=${cream.variantId}x2&`,
    );
  },
);
