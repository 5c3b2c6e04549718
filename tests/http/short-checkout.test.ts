import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findOrder } from "~/domain/orders/view";
import { getSettings, saveSettings } from "~/domain/settings";
import { findSubscriber } from "~/domain/users/subscribers";
import { confirmPayment } from "~/workflows/payments/confirm";
import { aCode, aProduct, naira, startPaying } from "../support/factories";
import { openForm } from "../support/page-forms";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { aZone } from "../support/zones";

const shop = withServedShop();

const allowGuests = (guestCheckout) =>
  saveSettings("payments", { ...getSettings("payments"), guestCheckout });

beforeAll(() => {
  allowGuests(true);
  saveSettings("checkout", { ...getSettings("checkout"), postalCodeRequired: false });
  aZone({ name: "Island", states: ["Lagos"], areas: ["Lekki", "Ikoyi"], fee: naira(1500) });
  aCode({ code: "ONCE", percent: 10, customerLimit: 1 });
});

/** A guest with ₦5,000 in the cart, who sends the fields of the form that the shop shows. */
async function aGuest(email = `${randomUUID()}@example.com`) {
  const browser = visitor(shop);
  const add = () => browser.post("/cart", { intent: "add", productId: aProduct().id });
  const form = () => openForm(browser, "/checkout");
  await add();

  const typed = {
    email,
    firstName: "Sample",
    lastName: "Buyer",
    address: "1 Sample Street",
    state: "Lekki, Lagos",
    phone: "0802 123 4567",
  };
  async function send(changes, path = "/checkout") {
    const shown = Object.fromEntries((await form()).fields);
    const answer = await browser.post(path, { ...shown, ...typed, ...changes });
    return { ...answer, orderId: answer.location?.match(/^\/checkout\/(\w+)$/)?.[1] };
  }
  return { browser, email, add, form, send };
}

async function pay({ orderId }) {
  const reference = await startPaying(orderId);
  await shop.gateway.pay(reference);
  await confirmPayment(reference);
}

describe("the place", () => {
  test("is one pick, for an area of a zone", async () => {
    const { orderId } = await (await aGuest()).send();
    expect(findOrder(orderId)).toMatchObject({
      address: { city: "Lekki", state: "Lagos", country: "Nigeria" },
      deliveryFee: naira(1500),
    });
  });

  test("needs a city anywhere else, and never goes without a state", async () => {
    const { send } = await aGuest();
    expect(wordsOf(await send({ state: "Oyo" }))).toContain("City is required");
    expect((await send({ state: "", city: "London" })).status).toBe(400);
    const { orderId } = await send({ state: "Oyo", city: "Ibadan" });
    expect(findOrder(orderId).address).toMatchObject({ city: "Ibadan", state: "Oyo" });
  });

  test("can still be sent in the full form's fields", async () => {
    const place = { state: "Lagos", city: "Ikoyi", postalCode: "101233", landmark: "The bridge" };
    const { orderId } = await (await aGuest()).send({ ...place, country: "Nigeria" });
    expect(findOrder(orderId)).toMatchObject({ address: place, deliveryFee: naira(1500) });
  });

  test("is asked for in full while guests must log in", async () => {
    const { browser, form } = await aGuest();
    expect((await form()).fields.has("postalCode")).toBe(false);

    allowGuests(false);
    onTestFinished(() => allowGuests(true));
    await browser.register();
    expect((await form()).fields.has("postalCode")).toBe(true);
  });
});

describe("what was typed", () => {
  test("comes back instead of an earlier order's address, until it is ordered", async () => {
    const { add, form, send } = await aGuest();
    await pay(await send({ note: "For Friday", marketingConsent: "on" }));
    await add();
    const fresh = await form();
    expect(fresh.words).toContain("We filled in the details you last used");
    expect(Object.fromEntries(fresh.fields)).toMatchObject({ state: "Lekki, Lagos", note: "" });
    expect(fresh.fields.has("marketingConsent")).toBe(false);

    const moved = { address: "2 Other Road", state: "Oyo", city: "Ibadan", phone: "080" };
    await send(moved, "/checkout/preview");
    const again = await form();
    expect(Object.fromEntries(again.fields)).toMatchObject(moved);
    expect(again.words).not.toContain("We filled in");
  });

  test("follows a guest who makes an account, and is no one else's", async () => {
    const { browser, form, send } = await aGuest();
    await send({ address: "3 Kept Close" }, "/checkout/preview");
    await browser.register();
    expect((await form()).fields.get("address")).toBe("3 Kept Close");
    expect((await (await aGuest()).form()).fields.get("address")).toBe("");
  });
});

describe("a once-only code", () => {
  test("is refused beside the code to a guest who has used it", async () => {
    const first = await aGuest();
    await pay(await first.send({ code: "once" }));

    const { form, send } = await aGuest(first.email.toUpperCase());
    const preview = JSON.parse((await send({ code: "once" }, "/checkout/preview")).text);
    expect(preview).toMatchObject({
      codeProblem: "You have already used this code",
      totals: { discount: 0 },
    });

    await send({ code: "once", intent: "update" });
    expect((await form()).words).toContain("Discount code You have already used this code");
  });

  test("is not called applied before the guest has given an email", async () => {
    const { form, send } = await aGuest();
    await send({ code: "once", email: "", intent: "update" });
    expect((await form()).words).toContain("Enter your email, so that we can check");
    await send({ code: "once", intent: "update" });
    expect((await form()).words).toContain("Your code is applied");
  });
});

describe("a note", () => {
  test("reaches staff and the packing slip as text, as it was last written", async () => {
    const { send } = await aGuest();
    await send({ note: "First thoughts" });
    const checkout = await send({ note: "<b>Gift</b> wrap\r\nCall first" });
    await pay(checkout);

    const owner = await visitor(shop).loggedIn(shop.admin);
    for (const page of ["", "/packing-slip"]) {
      expect(wordsOf(await owner.get(`/admin/orders/${checkout.orderId}${page}`))).toContain(
        "Note from the buyer: &lt;b&gt;Gift&lt;/b&gt; wrap Call first",
      );
    }
  });

  test("that is too long is refused, and kept", async () => {
    const note = "a".repeat(501);
    const { status, text } = await (await aGuest()).send({ note });
    expect(status).toBe(400);
    expect(text).toContain(`${note}</textarea>`);
  });
});

describe("consent to news and offers", () => {
  test("is not given unless it is ticked", async () => {
    const { email, send } = await aGuest();
    await send({ marketingConsent: "on" });
    const { orderId } = await send({ marketingConsent: "" });
    await pay({ orderId });
    expect(findOrder(orderId).marketingConsentAt).toBeNull();
    expect(findSubscriber({ email })).toBeUndefined();
  });

  test("subscribes the buyer once the order is placed", async () => {
    const { email, send } = await aGuest();
    const checkout = await send({ marketingConsent: "on" });
    expect(findSubscriber({ email })).toBeUndefined();
    await pay(checkout);
    expect(findSubscriber({ email })).toMatchObject({ email });
  });
});

test("the login page welcomes no one back, and lets a guest go on without it", async () => {
  const { browser } = await aGuest();
  const words = wordsOf(await browser.get("/login?redirect=checkout"));
  expect(words).toContain("Check out as a guest");
  expect(words).not.toContain("Welcome back");
});
