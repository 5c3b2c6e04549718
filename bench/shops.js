import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { db, transaction } from "~/db/connection";
import { users } from "~/db/schema";
import { receiveBatch } from "~/domain/batches/receive";
import { findCategory } from "~/domain/catalogue/categories";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { variantsOf } from "~/domain/catalogue/variants";
import { listEmail } from "~/domain/customers/consent";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { discardOutbox } from "~/domain/outbox";
import { startAttempt } from "~/domain/payments/attempts";
import { settlePayment } from "~/domain/payments/settle";
import { issueToken } from "~/domain/users/tokens";
import { createUser } from "~/domain/users/users";
import { NO_ACTOR } from "~/lib/audit";
import { atTime, DAY, now } from "~/lib/clock";
import { parseConfig } from "~/lib/config";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aProduct } from "../tests/support/factories";
import { ADDRESS } from "../tests/support/samples";
import { sampleProduct, SIZES } from "./catalogue";

export const SMALL = { products: 1000, customers: 100, orders: 0 };
export const LARGE = { products: 10_000, customers: 20_000, orders: 100_000 };
/** The large shop, with the most work for a repricing, a recall and a form. */
export const AT_THE_LIMITS = { ...LARGE, name: "limits", base: LARGE, fill: addExtremes };

const TRADING_TIME = 730 * DAY;

/** Pages only name their pictures, so the files need not exist. */
const picture = (key, alt) => ({
  key: String(key).padStart(24, "0"),
  width: 1200,
  height: 1500,
  alt,
});

const QUIETLY = { actorId: NO_ACTOR, inBulk: true };

function addProduct(index) {
  const { category, collection, price, ...words } = sampleProduct(index);
  return aProduct({
    ...words,
    price: price * 100,
    categoryId: findCategory(category).id,
    collections: [collection],
    sizes: SIZES,
    pictures: [picture(index * 2, words.name), picture(index * 2 + 1, words.name)],
    stock: 100_000,
    lastsDays: 30,
  });
}

function addCustomer(index) {
  const user = { name: `Sample buyer ${index}`, email: `buyer${index}@example.com` };
  listEmail(user.email);
  return createUser({ ...user, passwordHash: "", role: "customer" }, NO_ACTOR);
}

function itemsOf(index, products) {
  return Array.from({ length: 1 + (index % 3) }, (_, line) => {
    const product = products[(index * 31 + line * 977) % products.length];
    return { variantId: variantsOf(product.id)[index % SIZES.length].id, quantity: 1 };
  });
}

/** Made the way a real one is, so that every table and sum is as it would be. */
function addOrder(index, customer, items, isRecent) {
  const phone = `+234802${String(customer.id).padStart(7, "0")}`;
  const address = { ...ADDRESS, lastName: `Buyer ${customer.id}`, phone };
  const id = openCheckout({ customer, items, address });
  const { reference, amount } = startAttempt(id);
  settlePayment({
    reference,
    transactionId: String(index),
    amount,
    requestedAmount: amount,
    fee: 10_000,
    currency: "NGN",
    matchesKey: true,
    email: customer.email,
    paidAt: now(),
  });
  if (!isRecent) setOrderStatus(id, "delivered", NO_ACTOR);
}

function fill(size) {
  const products = Array.from({ length: size.products }, (_, index) => addProduct(index));
  const customers = Array.from({ length: size.customers }, (_, index) => addCustomer(index));
  const opened = now() - TRADING_TIME;
  for (let index = 0; index < size.orders; index++) {
    const time = Math.round(opened + (TRADING_TIME * index) / size.orders);
    const customer = customers[index % customers.length];
    atTime(time, () =>
      addOrder(index, customer, itemsOf(index, products), index > size.orders - 200),
    );
  }
  discardOutbox();
  return {
    slugs: products.map(({ slug }) => slug),
    tokens: customers.slice(0, 10).map(({ id }) => issueToken("api", id)),
  };
}

function givePricesToVariants(size) {
  for (let id = 1; id <= size.products; id++) {
    const price = sampleProduct(id - 1).price * 100;
    const rows = variantsOf(id).map((variant, at) => ({ id: variant.id, price: price * (at + 1) }));
    editVariants(id, rows, QUIETLY);
  }
}

/** Every customer buys one unit of one batch, of a product that has the most variants. */
function addExtremes(size) {
  givePricesToVariants(size);
  const values = (count) => Array.from({ length: count }, (_, at) => `No. ${at + 1}`);
  const options = [
    { name: "Shade", values: values(25) },
    { name: "Scent", values: values(10) },
  ];
  const { id, stockItemId } = aProduct({
    name: "Sample palette",
    price: 500_000,
    options,
    stock: 0,
  });
  const variantIds = variantsOf(id).map((variant) => variant.id);

  const customers = db.select().from(users).all();
  const quantity = customers.length + 100;
  const delivery = { productId: id, stockItemId, number: "SAMPLE", quantity };
  const batchId = receiveBatch(
    { ...delivery, expiresAt: now() + 365 * DAY },
    { actorId: NO_ACTOR },
  );
  const items = [{ variantId: variantIds[0], quantity: 1 }];
  customers.forEach((customer, index) => addOrder(size.orders + index, customer, items, false));
  discardOutbox();
  return { batchId, largestGrid: { id, variantIds } };
}

/** The large shop takes minutes to make, so each is kept for a day, or until a migration is added. */
export function generatedShop(size) {
  const folder = resolve(`.cache/bench/${size.name ?? size.products}`);
  const factsFile = `${folder}/facts.json`;
  const madeAt = existsSync(factsFile) ? statSync(factsFile).mtimeMs : 0;

  if (madeAt < Math.max(Date.now() - DAY, statSync("drizzle/meta/_journal.json").mtimeMs)) {
    const { folder: baseFolder, ...baseFacts } = size.base ? generatedShop(size.base) : {};
    console.log(`Making a shop of ${size.products} products and ${size.orders} orders.`);
    rmSync(folder, { recursive: true, force: true });
    if (baseFolder) cpSync(baseFolder, folder, { recursive: true });
    openShop(parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR: folder, LOG_LEVEL: "silent" }));
    db.$client.pragma("cache_size = -500000");
    const facts = { ...baseFacts, ...transaction(() => (size.fill ?? fill)(size)) };
    closeShop();
    writeFileSync(factsFile, JSON.stringify(facts));
  }
  return { folder, ...JSON.parse(readFileSync(factsFile, "utf8")) };
}
