import type { LineInput } from "~/domain/cart/carts";
import { publishedVariants } from "~/domain/catalogue/priced-variants";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { startAttempt } from "~/domain/payments/attempts";
import { settlePayment } from "~/domain/payments/settle";
import { NO_ACTOR } from "~/lib/audit";
import type { Address } from "~/lib/buying/address";
import { atTime, DAY, HOUR, now } from "~/lib/clock";
import { KOBO_PER_NAIRA } from "~/lib/money";
import type { User } from "~/lib/users";
import { shop } from "~/workflows/shop";

const ORDERS = 64;
const PERIOD = 35 * DAY;
/** Products with no more than this stay unsold, to show what low stock looks like. */
const KEEP_IN_STOCK = 8;

const SHIPPING = { courierPay: 2500 * KOBO_PER_NAIRA, actorId: NO_ACTOR };

const TOWNS = [
  { city: "Lekki", state: "Lagos", postalCode: "106104" },
  { city: "Wuse", state: "FCT", postalCode: "900281" },
  { city: "Ikeja", state: "Lagos", postalCode: "100271" },
  { city: "Port Harcourt", state: "Rivers", postalCode: "500101" },
  { city: "Ibadan", state: "Oyo", postalCode: "200212" },
] as const;

const SOURCES = ["instagram / sample-advert", null, "google", "instagram", null, "whatsapp", null];

/** A number from 0 to 1 that looks random and is the same in every demo. */
const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Five weeks of orders, each made the way a real one is. */
export function seedOrders(customers: User[], productIds: number[]): void {
  for (let index = 0; index < ORDERS; index += 1) {
    const customer = customers[index % customers.length];
    const items = basket(index, productIds);
    if (!customer || items.length === 0) continue;

    const age = HOUR + PERIOD * (1 - (index + scatter(index)) / ORDERS) ** 1.3;
    const placedAt = Math.round(now() - age);
    const id = atTime(placedAt, () => buy(customer, items, SOURCES[index % SOURCES.length]));
    if (age > 2 * DAY) atTime(placedAt + DAY, () => shipOrders([id], SHIPPING));
    if (age > 6 * DAY) atTime(placedAt + 4 * DAY, () => setOrderStatus(id, "delivered", NO_ACTOR));
  }
}

function basket(index: number, productIds: number[]): LineInput[] {
  const picks = Array.from({ length: 1 + (index % 3) }, (_, line) => scatter(index * 7 + line + 1));
  const chosen = new Set(picks.map((pick) => productIds[Math.floor(pick * productIds.length)]));
  // The first product is in every fourth basket, which makes it the best seller.
  if (index % 4 === 0) chosen.add(productIds[0]);

  return [...chosen].flatMap((productId = 0) => {
    const variants = publishedVariants(productId).filter((one) => one.available > KEEP_IN_STOCK);
    const variant = variants[index % variants.length];
    return variant ? [{ variantId: variant.variantId, quantity: index % 5 === 0 ? 2 : 1 }] : [];
  });
}

function addressOf(customer: User): Address {
  return {
    firstName: "Sample",
    lastName: customer.name.replace("Sample ", ""),
    address: `${customer.id} Sample Street`,
    ...(TOWNS[customer.id % TOWNS.length] ?? TOWNS[0]),
    country: "Nigeria",
    phone: `+23480000000${String(customer.id).padStart(2, "0")}`,
  };
}

function buy(customer: User, items: LineInput[], source?: string | null): string {
  const orderId = openCheckout({ customer, items, address: addressOf(customer), source });
  const { reference, amount } = startAttempt(orderId);
  const { email } = customer;

  // The practice gateway learns of the charge too, so that the order can be refunded.
  const books = shop().practiceGateway?.books;
  const charged = books?.charge(books.open({ reference, amount, email, currency: "NGN" }));

  settlePayment({
    reference,
    transactionId: String(charged?.id ?? reference),
    requestedAmount: amount,
    amount,
    fee: charged?.fees ?? 0,
    currency: "NGN",
    matchesKey: true,
    payer: "",
    isReversed: false,
    email,
    paidAt: now(),
  });
  return orderId;
}
