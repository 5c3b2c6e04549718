import { beforeAll, describe, expect, test } from "vitest";
import { findOrder } from "~/domain/orders/view";
import { orderLinkPath } from "~/lib/orders/link";
import { apiOf, checkoutOf } from "../support/api-client";
import { aProduct, naira } from "../support/factories";
import { openForm } from "../support/page-forms";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { offerEveryWay, orderByChat } from "../support/ways-to-pay";
import { aZone } from "../support/zones";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  aZone({ name: "Lagos", states: ["Lagos"], fee: naira(1500) });
  aZone({ name: "Abuja", states: ["FCT"], fee: naira(3500) });
  offerEveryWay();
  owner = await visitor(shop).loggedIn(shop.admin);
});

/** The list of states says "Choose a state" on every page, so this reads the field's own error. */
const errorsIn = ({ text }) => [...text.matchAll(/-error"[^>]*>([^<]+)<\/p>/g)].map(([, e]) => e);

describe.each([
  ["no state", { state: "" }, "Choose a state"],
  ["London and no state", { city: "London", state: "" }, "Choose a state"],
  ["London, UK", { city: "London", state: "", country: "UK" }, "We deliver only to Nigeria"],
])("an address with %s", (_, place, message) => {
  test("is refused at checkout, whose summary promises no free delivery", async () => {
    const buyer = visitor(shop);
    await buyer.register();
    await buyer.post("/cart", { intent: "add", productId: aProduct().id });
    const answer = await buyer.post("/checkout", { ...ADDRESS, ...place });

    expect([answer.status, errorsIn(answer)]).toEqual([400, [message]]);
    expect(wordsOf(answer)).not.toContain("Free Delivery");
  });

  test("is refused on the order link, which still takes a whole one", async () => {
    const id = orderByChat(aProduct());
    const give = (changes) =>
      visitor(shop).post(orderLinkPath(findOrder(id)), {
        intent: "address",
        ...ADDRESS,
        ...changes,
      });

    expect(errorsIn(await give(place))).toEqual([message]);
    expect(findOrder(id).address).toBeNull();
    await give();
    expect(findOrder(id).deliveryFee).toBe(naira(1500));
  });
});

test("staff who enter an order are asked for the state", async () => {
  const { fields } = await openForm(owner, "/admin/new-order");
  const enter = (state) =>
    owner.post("/admin/new-order", {
      formId: fields.get("formId"),
      [`units.v${aProduct().variantId}`]: 1,
      channel: "whatsapp",
      method: "on-delivery",
      phone: ADDRESS.phone,
      address: "1 Sample Street",
      city: "London",
      state,
    });
  expect(errorsIn(await enter(""))).toEqual(["Choose a state"]);
  expect((await enter("Lagos")).status).toBe(303);
});

describe("the API", () => {
  let client;
  beforeAll(async () => (client = await (await apiOf(shop)).register()));

  const send = (place, extras) =>
    client.send("POST", "/checkout", {
      ...checkoutOf(aProduct()),
      shippingAddress: { ...ADDRESS, ...place },
      ...extras,
    });

  test.each([
    ["lagos", "Lagos", 1500],
    ["Lagos State", "Lagos", 1500],
    ["Abuja", "FCT", 3500],
    ["Abuja FCT", "FCT", 3500],
    ["akwa-ibom", "Akwa Ibom", 0],
  ])("reads %j as %s", async (typed, state, fee) => {
    const { body } = await send({ state: typed });
    expect(findOrder(body._id)).toMatchObject({ address: { state }, deliveryFee: naira(fee) });
  });

  test("takes no state, and the order asks staff to check the fee", async () => {
    const { status, body } = await send({ state: undefined }, { paymentMethod: "Bank transfer" });
    expect(status).toBe(201);
    expect(wordsOf(await owner.get(`/admin/orders/${body._id}`))).toContain(
      "The address has no state, so check the delivery fee",
    );
  });

  test.each([
    [{ state: "London" }, "Choose a state from the list"],
    [{ state: undefined, city: "London", country: "UK" }, "We deliver only to Nigeria"],
  ])("refuses %o", async (place, message) => {
    const { status, body } = await send(place);
    expect([status, body.message]).toEqual([400, expect.stringContaining(message)]);
  });
});

test("a slip in typing Nigeria is asked about, and not charged as abroad", async () => {
  aZone({ name: "Abroad", states: ["Outside Nigeria"], fee: naira(30_000) });
  const buyer = visitor(shop);
  await buyer.register();
  await buyer.post("/cart", { intent: "add", productId: aProduct().id });
  const send = (place) => buyer.post("/checkout", { ...ADDRESS, ...place });

  const slip = await send({ state: "Lagos", country: "Nigera" });
  expect(errorsIn(slip)).toEqual([expect.stringContaining("Lagos is in Nigeria")]);
  expect((await send({ state: "", city: "Accra", country: "Ghana" })).status).toBe(303);
});
