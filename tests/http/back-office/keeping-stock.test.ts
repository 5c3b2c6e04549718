import { beforeAll, expect, test } from "vitest";
import { readProduct } from "~/domain/catalogue/editing/editable";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { stockValue } from "~/domain/reports/stock";
import { onHand } from "~/domain/stock/ledger";
import { hashPassword } from "~/workflows/users/passwords";
import { aBatch } from "../../support/batches";
import { updateProduct, updateVariant } from "../../support/catalogue";
import { aProduct, aUser, buy, naira } from "../../support/factories";
import { storedProduct } from "../../support/importing";
import { formOn, openForm } from "../../support/page-forms";
import { aPhoto, multipart } from "../../support/photos";
import { PASSWORD } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";

const shop = withServedShop();
let owner, staff;

beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
  const { email } = aUser({
    name: "Sample staff",
    role: "staff",
    passwordHash: await hashPassword(PASSWORD),
  });
  staff = await visitor(shop).loggedIn({ email, password: PASSWORD });
});

const read = async (path) => wordsOf(await owner.get(path));
const counts = (...products) => products.map(({ stockItemId }) => onHand(stockItemId));

test("quick add needs a name and a price, and adds once however often it is sent", async () => {
  const form = await openForm(owner, "/admin/products/quick-add");
  expect((await form.save({ name: "Quick Soap" })).words).toContain("Price is required");
  for (const time of [1, 2]) {
    const { words } = await form.save({ name: "Quick Soap", price: "1,500", countInStock: 3 });
    expect(words, `time ${time}`).toContain("Quick Soap added at ₦1,500");
  }
  expect(await read("/admin/products?search=Quick+Soap")).toMatch(
    /₦1,500 .*3 .*Active .*1 product/,
  );
});

test("staff count, sales go on, and the owner approves the differences", async () => {
  const [short, right, other] = ["Short", "Right", "Other"].map((name) =>
    aProduct({ name, brand: "Counted" }),
  );
  updateVariant(short.variantId, { cost: naira(2000) });
  const sheet = await openForm(staff, "/admin/stock/count?brand=Counted");
  await sheet.save({ [`counts.i${short.stockItemId}`]: 7, [`counts.i${right.stockItemId}`]: 10 });
  await buy(shop.gateway, short);
  expect(counts(short, right, other)).toEqual([9, 10, 10]);

  const approval = await openForm(owner, "/admin/stock/differences");
  expect(approval.words).toContain(
    "1 difference Short: 3 missing, ₦6,000 at cost Sample staff counted 7, and 10 were expected.",
  );
  expect(approval.words).toContain("1 other count matched");
  await approval.save({ intent: "approve" });
  await approval.save({ intent: "approve" });
  expect(counts(short, right, other)).toEqual([6, 10, 10]);
  expect(await read("/admin/stock/differences")).toContain("No counts are waiting");
});

test("a count is not approved unseen, or over a later one", async () => {
  const product = aProduct({ brand: "Recounted" });
  const count = async (units) =>
    (await openForm(staff, "/admin/stock/count?brand=Recounted")).save({
      [`counts.i${product.stockItemId}`]: units,
    });
  await count(8);
  const stale = await openForm(owner, "/admin/stock/differences");
  await count(1);
  await stale.save({ intent: "approve" });
  expect(counts(product)).toEqual([10]);

  const approval = await openForm(owner, "/admin/stock/differences");
  await (await openForm(owner, `/admin/products/${product.id}/edit`)).save({ countInStock: 12 });
  await approval.save({ intent: "approve" });
  expect(counts(product)).toEqual([12]);
});

test("a delivery is received whole or not at all, and once", async () => {
  const [plain, batched] = ["Plain", "Batched"].map((name) =>
    aProduct({ name, brand: "Delivered" }),
  );
  const row = ({ stockItemId }, cells) =>
    Object.entries(cells).map(([name, value]) => [`rows.i${stockItemId}.${name}`, value]);
  const typed = (expiresAt) =>
    Object.fromEntries([
      ...row(plain, { quantity: 5, cost: 1000 }),
      ...row(batched, { quantity: 6, cost: 2000, number: "d 1", expiresAt }),
    ]);
  const sheet = await openForm(owner, "/admin/stock/receive?brand=Delivered");

  const refused = await sheet.save(typed("01/2020"));
  expect(refused.words).toContain("has passed");
  expect(counts(plain, batched)).toEqual([10, 10]);

  expect((await refused.save(typed("06/2099"))).words).toContain("11 units received");
  await refused.save(typed("06/2099"));
  expect(counts(plain, batched)).toEqual([15, 16]);
  expect(pricedVariant(plain.variantId).cost).toBe(naira(1000));
  expect(await read(`/admin/products/${batched.id}/stock`)).toMatch(/D1 .*₦12,000/);
});

test("the reorder list follows each product's rate of sale and its own level", async () => {
  const brand = "Reordered";
  const fast = aProduct({ name: "Fast", brand, stock: 20 });
  aProduct({ name: "Slow", brand, stock: 20 });
  aProduct({ name: "Wanted in depth", brand, stock: 20, lowStock: 24 });
  await buy(shop.gateway, fast, { quantity: 7 });

  // Seven in its first week is 30 in 30 days, and 6 must be left after those.
  expect((await owner.get(`/admin/stock/reorder?brand=${brand}`)).text).toContain(
    "Order for Reordered:\n23 × Fast\n5 × Wanted in depth</textarea>",
  );
});

test("stock is valued at each batch's cost, or else the variant's", () => {
  const before = stockValue();
  const product = aProduct({ stock: 2 });
  updateVariant(product.variantId, { cost: naira(100) });
  aBatch(product, aUser(), { number: "V", quantity: 3, cost: naira(1000) });
  aProduct({ stock: 4 });
  expect(stockValue()).toEqual({
    units: before.units + 9,
    atCost: before.atCost + naira(3200),
    uncosted: before.uncosted + 4,
  });
});

test("photos find their products by SKU, barcode or name, and the rest can be matched by hand", async () => {
  const oil = aProduct({ name: "Crème Oil", sizes: ["S", "L"] });
  updateVariant(oil.variantIds[1], { sku: "CO-L", barcode: "6150001" });
  const soap = aProduct({ name: "Photo Soap" });
  const sent = new FormData();
  const names = ["co-l.JPG", "creme oil (2).jpg", "IMG_0042.jpg"];
  for (const [at, name] of names.entries())
    sent.append("files", new Blob([await aPhoto("peru", { width: 300 + at })]), name);
  sent.append("files", new Blob(["not a picture"]), "Photo Soap.jpg");

  const page = formOn(owner, "/admin/photos?index", await owner.post("/admin/photos?index", sent));
  expect(page.words).toMatch(
    /Photo Soap.jpg: That file is not a picture.* 1 photo to match .* 2 photos added/,
  );
  const { pictures, variants } = readProduct(oil.id);
  expect(variants.map(({ pictureKey }) => pictureKey)).toEqual([null, pictures[0].key]);

  const key = page.fields.get("photos[0].key");
  await owner.post("/admin/photos?index", { "photos[0].key": key, "photos[0].name": "photo soap" });
  expect(readProduct(soap.id).pictures).toMatchObject([{ key }]);
  expect(await read("/admin/products?search=6150001")).toContain("Crème Oil");
});

test("a photo goes to the product on sale, and not to a draft of the same name", async () => {
  const [retired, onSale] = [true, false].map((draft) => aProduct({ name: "Twin Serum", draft }));
  const sent = new FormData();
  sent.append("files", new Blob([await aPhoto("teal")]), "twin serum.jpg");
  await owner.post("/admin/photos?index", sent);
  expect([retired, onSale].map(({ id }) => readProduct(id).pictures.length)).toEqual([0, 1]);
});

test("the queue steps through the products that have no photo", async () => {
  const [first, second] = ["First bare", "Second bare"].map((name) => aProduct({ name }));
  expect(await read(`/admin/photos/queue?after=${first.id - 1}`)).toContain("First bare");

  const { location } = await owner.post(
    "/admin/photos/queue",
    multipart({ productId: first.id, "image:image": await aPhoto() }),
  );
  expect(await read(location)).toContain("Second bare");
  expect(await read(`/admin/photos/queue?after=${second.id}`)).toContain("That was the last");
  expect(await read("/admin/products?status=noPhoto&search=bare")).not.toContain("First bare");
});

test("bulk actions ask first, and change what was ticked or all that match", async () => {
  const brand = "Bulk";
  const [one, two] = ["Bulk one", "Bulk two"].map((name) => aProduct({ name, brand, draft: true }));
  aProduct({ name: "Bulk free", brand, draft: true, price: 0 });
  const choose = (query) => openForm(owner, `/admin/products/bulk?brand=${brand}&${query}`);

  expect((await (await choose("action=publish&all=on")).save()).words).toContain(
    "2 products changed. 1 product with no price stayed in draft.",
  );
  await (await choose(`action=category&product=${one.id}`)).save({ value: "hair" });
  await (await choose("action=collect&all=on")).save({ value: "Gifts, small" });
  expect(storedProduct("Bulk one")).toMatchObject({
    draft: false,
    category: "Hair",
    collections: ["Gifts, small"],
  });
  expect(storedProduct("Bulk two").category).toBeNull();

  const deleting = await choose("action=delete&all=on");
  updateProduct(two.id, { brand: "Moved" });
  expect((await deleting.save()).words).toContain("nothing was changed");
  await (await choose("action=delete&all=on")).save();
  expect(["Bulk one", "Bulk two"].map((name) => Boolean(storedProduct(name)))).toEqual([
    false,
    true,
  ]);
});

test("a batch's number can be corrected, but not to another's", async () => {
  const [product, admin] = [aProduct(), aUser()];
  const [id] = ["WRONG", "TAKEN"].map((number) => aBatch(product, admin, { number }));
  const form = await openForm(owner, `/admin/batches/${id}`);
  expect((await form.save({ number: "taken" })).words).toContain("already has a batch TAKEN");
  expect((await form.save({ number: "right 1" })).words).toContain("Batch RIGHT1");
});
