import { beforeAll, expect, test } from "vitest";
import { orderRow } from "~/domain/orders/records";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { findUser } from "~/domain/users/directory";
import { subscribe } from "~/domain/users/subscribers";
import { hashPassword } from "~/workflows/users/passwords";
import { aProduct, aUser, buy, mailTo, naira } from "../../support/factories";
import { openForm } from "../../support/page-forms";
import { PASSWORD } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { offerEveryWay, orderByChat } from "../../support/ways-to-pay";

const shop = withServedShop();
let owner, butter;

beforeAll(async () => {
  offerEveryWay();
  owner = await visitor(shop).loggedIn(shop.admin);
  butter = aProduct({ stock: 50 });
});

const read = async (path, browser = owner) => wordsOf(await browser.get(path));

test("the dashboard leads with today, and the menu counts what waits", async () => {
  await buy(shop.gateway, butter);
  claimTransfer(orderByChat(butter, { deliveryFee: 0 }));
  const words = await read("/admin");
  expect(words).toMatch(/Orders , waiting: 1 Sell Money , waiting: 1 /);
  expect(words).toMatch(/Sales today ₦10,000 Orders today 2.*Total sales ₦10,000 Total orders 2/);
});

test("one search finds customers, products and orders, and opens an order by its number", async () => {
  const id = orderByChat(aProduct({ name: "Zobo Mist" }), {
    name: "Sample Zobo",
    phone: "+2348030001111",
  });
  const { number } = orderRow(id);
  expect(await read("/admin/search?q=zobo")).toMatch(
    new RegExp(`Sample Zobo \\+2348030001111 1 order.*Zobo Mist ₦5,000 9 left.*#${number}`),
  );
  expect(await read("/admin/search?q=0803 000 1111")).toContain(`#${number}`);
  expect((await owner.get(`/admin/search?q=${number.toLowerCase()}`)).location).toContain(id);
  expect(await read("/admin/search?q=%25_")).toContain("Nothing found");
});

test("a list keeps its search and page after an action, and its export follows them", async () => {
  const [gone] = ["Kept Oil", "Kept Balm"].map((name) => aProduct({ name }));
  const list = "/admin/products?search=kept&page=1";
  const link = (await owner.get(list)).text.match(/href="([^"]*export[^"]*)"/)[1];
  expect((await owner.get(`/admin/products/${gone.id}/edit`)).text).toContain(
    "search=kept&amp;page=1",
  );
  expect((await owner.post(`/admin/products/${gone.id}/delete`)).location).toBe(list);

  const { text } = await owner.get(link);
  expect(text).toContain("Kept Balm");
  expect(text).not.toMatch(/Kept Oil|Shea Butter/);

  await owner.get("/admin/products");
  expect((await owner.post(`/admin/products/${gone.id}/delete`)).location).toBe("/admin/products");

  for (const name of ["one", "other"]) subscribe(`${name}@example.com`);
  const exported = await owner.get("/admin/subscribers/export?search=other");
  expect(exported.text.match(/\w+@example/g)).toEqual(["other@example"]);
});

test("the owner's ticks set a discount limit and who is mailed, and are audited", async () => {
  const staff = aUser({ role: "staff", passwordHash: await hashPassword(PASSWORD) });
  const discount = (amount) => orderByChat(butter, { discount: naira(amount), actorId: staff.id });
  const save = async (changes) =>
    (await openForm(owner, `/admin/users/${staff.id}/edit`)).save(changes);
  discount(4000);

  expect((await save({ discountLimit: "101" })).words).toContain("from 0 to 100");
  await save({ discountLimit: "10", getsOrderMail: "on", confirmsTransfers: "on" });
  discount(500);
  expect(() => discount(501)).toThrow("You may give up to 10%, here ₦500");
  await buy(shop.gateway, butter);
  expect(mailTo(staff)).toEqual(["new-order-alert"]);

  await save({ givesDiscounts: null });
  discount(0);
  expect(() => discount(1)).toThrow("You may not give discounts");
  expect(findUser(staff.id).grants).toEqual(["confirm-transfers", "count-stock"]);
  expect(await read("/admin/audit?topic=roles")).toMatch(
    /may no longer give discounts.*limit 100% → 10%.*may now confirm transfers/,
  );
});

test("the back office can be installed, with an icon that is there", async () => {
  const path = (await owner.get("/admin")).text.match(/rel="manifest" href="([^"]+)"/)[1];
  const manifest = JSON.parse((await visitor(shop).get(path)).text);
  expect(manifest).toMatchObject({ start_url: "/admin", display: "standalone" });
  const icon = await visitor(shop).get(manifest.icons[0].src);
  expect(icon.headers.get("Content-Type")).toBe("image/png");
});
