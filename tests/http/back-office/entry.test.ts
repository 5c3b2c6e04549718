import { beforeAll, describe, expect, test } from "vitest";
import { moneyBreaches } from "~/domain/consistency";
import { enterCustomer } from "~/domain/customers/changes";
import { customerRow } from "~/domain/customers/records";
import { orderRow } from "~/domain/orders/records";
import { findOrder } from "~/domain/orders/view";
import { addRider } from "~/domain/riders";
import { formatDate } from "~/lib/dates";
import { personSchema } from "~/lib/schemas/customers";
import { updateProduct } from "../../support/catalogue";
import { TYPED_ADDRESS } from "../../support/counter";
import { aProduct, naira } from "../../support/factories";
import { openLiveForm } from "../../support/live-form";
import { openForm } from "../../support/page-forms";
import { ADDRESS } from "../../support/samples";
import { aCustomer, aSeller } from "../../support/selling";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { offerEveryWay, orderByChat } from "../../support/ways-to-pay";

const shop = withServedShop();
let owner, butter;

beforeAll(async () => {
  offerEveryWay();
  owner = await visitor(shop).loggedIn(shop.admin);
  butter = aProduct({ stock: 200 });
});

const read = async (path) => wordsOf(await owner.get(path));
const units = ({ variantId }, count = 1) => ({ [`units.v${variantId}`]: count });
const entry = (typed, browser = owner) => openLiveForm(browser, "/admin/new-order", typed);
const CHAT = { phone: "0802 000 0001" };

test("a few letters or digits find a customer, whose last order is offered as it stands today", async () => {
  const [soap, oil] = [
    aProduct({ name: "Black Soap", stock: 3 }),
    aProduct({ name: "Baobab Oil" }),
  ];
  const items = [
    { variantId: soap.variantId, quantity: 2 },
    { variantId: oil.variantId, quantity: 1 },
  ];
  const person = { name: "Ọlámidé Sample", phone: "+2348035550177", channel: "instagram" };
  const { customerId } = orderRow(orderByChat(soap, { ...person, items, address: ADDRESS }));
  updateProduct(oil.id, { price: naira(6000) });

  for (const who of ["olam", "0177"]) {
    expect((await entry({ who })).words).toContain("Ọlámidé Sample +2348035550177 · 1 order");
  }
  const picked = await (await entry()).press({ pickCustomer: customerId });
  expect(picked.words).toContain("2 × Black Soap (only 1 left) 1 × Baobab Oil (now ₦6,000)");
  expect((await picked.press({ same: "items" })).typed.address).toBe("");
  expect((await picked.press({ same: "address" })).words).toContain("Add an item to see");

  const same = await (await picked.press({ same: "both" })).press({ same: "both" });
  expect(same.words).toContain("Place the order for ₦11,000");
  expect(orderRow((await same.send()).id)).toMatchObject({
    customerId,
    channel: "instagram",
    total: naira(11_000),
    address: TYPED_ADDRESS,
  });

  const other = await same.press({ pickCustomer: "" });
  expect(other.typed).toMatchObject({ phone: "", name: "", address: "" });
});

test("the total shown, quoted and taken is one figure, and a form sent twice places one order", async () => {
  const terms = { discount: "10%", deliveryFee: "1,500", method: "cash" };
  const form = await entry({ ...CHAT, ...units(butter, 12), ...terms });
  expect(form.words).toMatch(/12 × Shea Butter: ₦60,000 .*−₦6,000 .*₦1,500 Total: ₦55,500/);
  expect(form.words).toContain("Place the order for ₦55,500");

  const { id, words } = await form.send();
  expect(words).toContain("₦55,500 paid");
  expect((await form.send()).id).toBe(id);
  expect(orderRow(id)).toMatchObject({ paid: naira(55_500), owing: 0 });
});

test("a total that was not the one on show is refused, and the second press takes it", async () => {
  const cream = aProduct();
  const form = await entry({ ...CHAT, ...units(cream), name: "Ada" });
  updateProduct(cream.id, { price: naira(5500) });

  const refused = await form.send();
  expect(refused.status).toBe(409);
  expect(refused.words).toContain("The total is now ₦5,500, not the ₦5,000 that was shown");
  expect(orderRow((await refused.send()).id)).toMatchObject({
    total: 550_000,
    customerName: "Ada",
  });
});

test("a program that sends only the released fields is answered as before", async () => {
  const typed = { formId: "script", channel: "phone", method: "transfer", discount: "500" };
  const sent = { ...typed, ...CHAT, ...units(butter), ...TYPED_ADDRESS, deliveryFee: "800" };
  const { location } = await owner.post("/admin/new-order?index", sent);
  expect(orderRow(location.split("/").pop()).total).toBe(naira(5300));
});

test("a handle will do for a phone, however it is pasted", async () => {
  const form = await entry(units(butter));
  expect((await form.send()).words).toContain("Phone is required, or a handle");
  expect((await form.send({ handle: "ada glow" })).words).toContain("Enter an Instagram handle");

  const first = await form.send({ handle: "@Ada.Glow" });
  const link = "https://www.instagram.com/ada.glow/?igsh=1";
  const second = await (await entry(units(butter))).send({ handle: link });
  expect(first.words).toContain("Open their Instagram chat");
  const { customerId } = orderRow(first.id);
  expect(orderRow(second.id)).toMatchObject({ customerName: "@ada.glow", customerId });
});

test("a reseller's order has their discount, their credit and the day that it is due", async () => {
  const customer = aCustomer({ credit: naira(1000), discountPercent: 20, daysToPay: 14 });
  const picked = await entry({ customer, ...units(butter), deliveryFee: "0" });
  const form = await picked.press({ credit: "1000" });
  expect(form.words).toContain("Store credit: −₦1,000 · To pay: ₦3,000");

  const { id } = await form.send();
  await form.send();
  expect(customerRow(customer).storeCredit).toBe(0);
  const due = formatDate(orderRow(id).dueAt);
  expect(await read(`/admin/orders/${id}`)).toMatch(new RegExp(`₦3,000 owing .*due by ${due}`));
});

test("an order that is owing takes store credit and a POS payment, each once", async () => {
  const customerId = aCustomer({ credit: naira(2000) });
  const id = orderByChat(butter, { customerId, phone: undefined, deliveryFee: 0 });
  expect(await read(`/admin/orders/${id}`)).toContain("Record a POS payment Use store credit");

  const credit = await openForm(owner, `/admin/orders/${id}/cash?method=store-credit`);
  expect((await credit.save({ amount: "2001" })).words).toContain("Only ₦2,000 of store credit");
  expect((await credit.save()).words).toContain("₦2,000 from store credit recorded");
  expect((await credit.save()).words).toContain("₦3,000 is owing now");

  const pos = await openForm(owner, `/admin/orders/${id}/cash?method=pos`);
  expect((await pos.save()).words).toContain("₦3,000 by POS machine recorded");
  await pos.save();
  expect(findOrder(id).balance).toMatchObject({ paid: naira(5000), owing: 0 });
  expect(moneyBreaches()).toEqual([]);
});

test("a discount limit holds on entry, on a change, and when items come off", async () => {
  const junior = await aSeller(shop, "Junior", { grants: ["give-discounts"], discountLimit: 10 });
  const form = await entry({ ...CHAT, ...units(butter, 10), discount: "5001" }, junior);
  expect(form.words).toContain("You may give up to 10%, here ₦5,000");
  expect((await form.send()).status).toBe(400);

  const { id } = await (await form.press({ discount: "5000" })).send();
  const change = async (typed) => {
    const page = await openForm(junior, `/admin/orders/${id}/change`);
    return page.save({ ...typed, shownTotal: naira(4500) });
  };
  expect((await change({ discount: "11%" })).words).toContain("You may give up to 10%");
  expect((await change(units(butter))).words).toContain("You may give up to 10%, here ₦500");
  expect(orderRow(id).total).toBe(naira(45_000));
  await change({ ...units(butter), discount: "500" });
  expect(orderRow(id).total).toBe(naira(4500));
});

describe("an order with no name and no email", () => {
  async function nameless(typed) {
    return (await (await entry({ ...units(butter), ...TYPED_ADDRESS, ...typed })).send()).id;
  }

  test("promises no email when it is cancelled or shipped", async () => {
    const id = await nameless({ handle: "no.mail" });
    expect(await read(`/admin/orders/${id}/cancel`)).toContain("No email goes to the buyer");
    expect(await read(`/admin/orders/${id}`)).not.toContain("the buyer's email");
  });

  test("has its address corrected without one", async () => {
    const id = await nameless({ handle: "no.name" });
    const form = await openForm(owner, `/admin/orders/${id}/address`);
    expect((await form.save({ landmark: "By the sample school" })).isSaved).toBe(true);
    expect(orderRow(id)).toMatchObject({
      customerName: "@no.name",
      address: { firstName: "", lastName: "", landmark: "By the sample school" },
    });
  });
});

test("the rider who was chosen stays chosen through ticking, printing and a refusal", async () => {
  const rider = String(addRider({ name: "Sample rider" }).id);
  const order = orderByChat(butter, { method: "on-delivery", address: ADDRESS });
  const chosenAt = async (path) => (await openForm(owner, path)).fields.get("rider");

  expect(await chosenAt(`/admin/packing?rider=${rider}&tick=all`)).toBe(rider);
  const refusals = [
    await owner.post("/admin/packing?index", { rider }),
    await owner.get(`/admin/packing/slips?rider=${rider}`),
  ];
  for (const { location } of refusals) expect(await chosenAt(location)).toBe(rider);

  const slips = await owner.get(`/admin/packing/slips?order=${order}&rider=${rider}`);
  const [, back] = slips.text.match(/href="(\/admin\/packing\?[^"]+)"/);
  expect(await chosenAt(back.replaceAll("&amp;", "&"))).toBe(rider);
});

test("the chat for an order that cost nothing gives its link, and thanks no one for ₦0", async () => {
  const id = orderByChat(butter, { discount: naira(5000), deliveryFee: 0, address: ADDRESS });
  const { text } = await owner.get(`/admin/new-order/${id}`);
  expect(text).toContain(encodeURIComponent("Here is your order"));
  expect(text).not.toContain(encodeURIComponent("We have received"));
});

test("a customer with as long a name as their record takes can be picked for an order", async () => {
  const person = personSchema.parse({ name: "Sample".padEnd(200, "a"), phone: "0802 000 0199" });
  const { id: customerId } = enterCustomer(person);
  const picked = await (await entry(units(butter))).press({ pickCustomer: customerId });
  expect(orderRow((await picked.send()).id)).toMatchObject({
    customerId,
    customerName: person.name,
  });
});
