import { randomUUID } from "node:crypto";
import { db } from "~/db/connection";
import { discounts, outbox } from "~/db/schema";
import { addToCart } from "~/domain/cart/changes";
import { blankProduct } from "~/domain/catalogue/editing/editable";
import { saveProduct } from "~/domain/catalogue/editing/save";
import { getProduct } from "~/domain/catalogue/products";
import { variantsOf } from "~/domain/catalogue/variants";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { createUser } from "~/domain/users/users";
import { NO_ACTOR } from "~/lib/audit";
import { beginPayment } from "~/workflows/payments/begin";
import { confirmPayment } from "~/workflows/payments/confirm";
import { setFields } from "./catalogue";
import { ADDRESS } from "./samples";

export const naira = (amount) => amount * 100;

/** A product, with `variantId` for its first variant and `variantIds` for all of them. */
export function aProduct({ stock = 10, sizes, ...fields } = {}) {
  const options = sizes ? [{ name: "Size", values: sizes }] : [];
  const blank = { ...blankProduct(), newSharedCount: stock };
  setFields(blank, { name: "Shea Butter", price: naira(5000), options, ...fields });
  const product = getProduct(saveProduct([undefined, blank], { actorId: NO_ACTOR, inBulk: true }));
  const variantIds = variantsOf(product.id).map((variant) => variant.id);
  return { ...product, variantIds, variantId: variantIds[0] };
}

export function aUser(fields = {}) {
  const email = `${randomUUID()}@example.com`;
  return createUser(
    { name: "Sample buyer", email, passwordHash: "", role: "customer", ...fields },
    NO_ACTOR,
  );
}

export function aCode(fields) {
  return db
    .insert(discounts)
    .values({ code: "GLOW", active: true, ...fields })
    .returning()
    .get();
}

export function putInCart(customer, product, quantity = 1) {
  addToCart({ userId: customer.id }, { variantId: product.variantId, quantity });
}

/** Opens a checkout for the buyer's cart and answers with its id. */
export function checkOut(customer, changes = {}) {
  return openCheckout({ customer, address: ADDRESS, ...changes });
}

/** Presses "Pay with Paystack" and answers with the reference. */
export async function startPaying(orderId) {
  return (await beginPayment(orderId, "http://127.0.0.1:3000")).reference;
}

/** Buys through the whole path and answers with the order's id. */
export async function buy(gateway, product, { customer = aUser(), quantity = 1, ...changes } = {}) {
  putInCart(customer, product, quantity);
  const orderId = checkOut(customer, changes);
  const reference = await startPaying(orderId);
  await gateway.pay(reference);
  await confirmPayment(reference);
  return orderId;
}

export function mailTo({ email }) {
  const all = db.select().from(outbox).all();
  return all.filter((mail) => mail.recipient === email).map((mail) => mail.topic.kind);
}
