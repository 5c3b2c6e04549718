import { beforeAll, expect, test, vi } from "vitest";
import { listZones } from "~/domain/pricing/delivery";
import { listCodes } from "~/domain/pricing/promotions";
import { quote } from "~/domain/pricing/quote";
import { aCode, aProduct, buy, naira } from "../../support/factories";
import { openForm } from "../../support/page-forms";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

const customer = { userId: null, email: null };
const quoteFor = (amount, terms) =>
  quote([{ price: naira(amount), quantity: 1 }], { customer, destination: {}, ...terms });
const codeNamed = (name) =>
  listCodes({ page: 1, size: 25 }).items.find(({ code }) => code === name);

test("a code works from its first day to the end of its last, in Lagos", async ({
  onTestFinished,
}) => {
  const days = { startsAt: "2031-03-01", endsAt: "2031-03-02" };
  await owner.post("/admin/discounts/add", {
    code: "march",
    amount: "₦1,500",
    active: "on",
    ...days,
  });
  onTestFinished(() => vi.useRealTimers());
  const discountAt = (time) => vi.setSystemTime(time) && quoteFor(9000, { code: "March" }).discount;

  expect(() => discountAt("2031-02-28T22:59Z")).toThrow("not valid yet");
  expect(discountAt("2031-03-02T22:59Z")).toBe(naira(1500));
  expect(() => discountAt("2031-03-02T23:00Z")).toThrow("expired");
  expect((await owner.get(`/admin/discounts/${codeNamed("MARCH").id}`)).text).toContain(
    'value="2031-03-02"',
  );
});

test.each([
  [{ percent: "10", amount: "500" }, "either a percent or an amount"],
  [{}, "either a percent or an amount"],
  [{ percent: "101" }, "from 0 to 100"],
  [{ percent: "5", totalLimit: "1.5" }, "Total uses must be a whole number"],
  [{ percent: "5", startsAt: "2031-03-02", endsAt: "2031-03-01" }, "cannot be before"],
])("the code %j is refused, and what was typed is kept", async (fields, message) => {
  const { status, text } = await owner.post("/admin/discounts/add", { code: "kept", ...fields });
  expect(status).toBe(400);
  expect(text).toContain(message);
  expect(text).toContain('value="kept"');
});

test("a code that has been used cannot be made twice or deleted, but can be switched off", async () => {
  const fields = { code: "ONCE", percent: "12.35" };
  await owner.post("/admin/discounts/add", { ...fields, active: "on" });
  expect((await owner.post("/admin/discounts/add", fields)).text).toContain("already a code");
  await buy(shop.gateway, aProduct(), { code: "once" });

  const path = `/admin/discounts/${codeNamed("ONCE").id}`;
  await owner.post(`${path}/delete`);
  await owner.post(path, fields);
  expect(codeNamed("ONCE")).toMatchObject({ uses: 1, state: "Off" });
});

test("the automatic discount is set and switched off by its rate", async () => {
  await owner.post("/admin/discounts", { percent: "5", minimum: "100,000" });
  expect(quoteFor(200_000).discount).toBe(naira(10_000));
  await owner.post("/admin/discounts", { percent: "0", minimum: "100,000" });
  expect(quoteFor(200_000).discountId).toBeNull();
});

test("the closest zone sets the fee, and no place can be in two", async () => {
  const add = (fields) =>
    owner.post("/admin/delivery/add", { days: "2", states: "Oyo", ...fields });
  await add({ name: "Oyo", fee: "3,000", freeAbove: "50,000" });
  await add({ name: "Ibadan", fee: "1,000", areas: "Ibadan, Bodija" });
  const feeTo = (city, amount = 9000) =>
    quoteFor(amount, { destination: { state: "Oyo", city } }).deliveryFee;

  expect([feeTo("old bodija"), feeTo("Saki"), feeTo("Saki", 50_001)]).toEqual([
    naira(1000),
    naira(3000),
    0,
  ]);
  expect((await add({ name: "Again", fee: "1" })).text).toContain("Oyo is already in");
  expect(
    (await owner.post("/admin/delivery/add", { name: "Nowhere", fee: "1", days: "1" })).text,
  ).toContain("Choose at least one state");
});

test("the default zone can be changed, but not deleted or made a pickup point", async () => {
  const path = `/admin/delivery/${listZones().find((zone) => zone.isDefault).id}`;
  await owner.post(path, { name: "Elsewhere", fee: "5000", days: "7", pickup: "on" });
  await owner.post(`${path}/delete`);
  expect(quoteFor(9000)).toMatchObject({
    shippingMethod: "Elsewhere",
    deliveryFee: naira(5000),
    pickup: false,
  });
});

test("a program that posts a code's first fields keeps its newer limits, and a form can be sent twice", async () => {
  const scope = { categoryIds: [1], brands: [], productIds: [aProduct({ name: "Limited" }).id] };
  const path = `/admin/discounts/${aCode({ code: "SOME", percent: 50, scope, firstOrderOnly: true }).id}`;
  await owner.post(path, { code: "SOME", percent: "40", active: "on" });
  expect(codeNamed("SOME")).toMatchObject({ percent: 40, scope, firstOrderOnly: true });

  const form = await openForm(owner, path);
  for (let sent = 0; sent < 2; sent++) {
    expect((await form.save({ minimum: "9000", firstOrderOnly: null })).isSaved).toBe(true);
  }
  expect(codeNamed("SOME")).toMatchObject({ minimum: naira(9000), scope, firstOrderOnly: false });
});
