import fc from "fast-check";
import { expect, test } from "vitest";
import { db, rehearse } from "~/db/connection";
import { discounts } from "~/db/schema";
import { findCategory } from "~/domain/catalogue/categories";
import { moneyBreaches } from "~/domain/consistency";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { findOrder } from "~/domain/orders/view";
import { recordRefundByHand } from "~/domain/refunds/request";
import { aProduct, aUser, checkOut } from "../../support/factories";
import { payByTransfer } from "../../support/money";
import { change, takeBack } from "../../support/order-edits";
import { withShop } from "../../support/shop";
import { offerEveryWay, orderUnpaid } from "../../support/ways-to-pay";
import { aZone } from "../../support/zones";

withShop();

const FEE = 150_050;
const FREE_ABOVE = 4_000_000;
const CATEGORIES = ["hair", "lip", "foot"];
const BRANDS = ["Ọṣẹ", "Dew"];
const GOODS = [333_333, 149_901, 725_050, 149_901, 99_999, 1_200_001].map((price, at) => ({
  price,
  category: CATEGORIES[at % 3],
  brand: BRANDS[at % 2],
}));

// The plain calculation. A cart is a list with an entry for each unit, and nothing is shared with the shop.

const addUp = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const unitsOf = (counts) => counts.flatMap((count, good) => Array(count).fill(good));
const pricesOf = (units) => units.map((good) => GOODS[good].price);

function isFor({ only }, good) {
  const { category, brand } = GOODS[good];
  return (
    !only ||
    only.goods.includes(good) ||
    only.categories.includes(category) ||
    only.brands.includes(brand)
  );
}

function takesOff(promotion, units) {
  const prices = pricesOf(units.filter((good) => isFor(promotion, good))).sort((a, b) => a - b);
  const { hundredths, amount, buyCount } = promotion.reward;
  if (hundredths) return Math.floor((addUp(prices) * hundredths + 5000) / 10_000);
  if (buyCount) return addUp(prices.slice(0, Math.floor(prices.length / buyCount)));
  return Math.min(amount ?? 0, addUp(prices));
}

function applies(promotion, units, isFirst) {
  const prices = pricesOf(units.filter((good) => isFor(promotion, good)));
  const isEnough =
    prices.length >= (promotion.reward.buyCount ?? 1) && addUp(prices) >= promotion.minimum;
  return isEnough && (isFirst || !promotion.firstOrderOnly);
}

function price(units, promotions, isFirst) {
  const subtotal = addUp(pricesOf(units));
  function under(promotion) {
    const discount = promotion ? takesOff(promotion, units) : 0;
    const deliveryFee = promotion?.freeDelivery || subtotal - discount > FREE_ABOVE ? 0 : FEE;
    return { promotion, discount, deliveryFee, total: subtotal - discount + deliveryFee };
  }
  const saving = promotions
    .filter((promotion) => applies(promotion, units, isFirst))
    .map(under)
    .filter(({ discount, deliveryFee }) => discount > 0 || deliveryFee < under().deliveryFee);
  return saving.reduce((best, one) => (one.total < best.total ? one : best), saving[0] ?? under());
}

const aCart = fc
  .array(fc.constantFrom(0, 0, 1, 1, 2, 3), { minLength: GOODS.length, maxLength: GOODS.length })
  .filter((counts) => addUp(counts) > 0);

const aPromotion = fc
  .record({
    reward: fc.oneof(
      fc.record({ hundredths: fc.integer({ min: 1, max: 9000 }) }),
      fc.record({ amount: fc.integer({ min: 1, max: 1_500_000 }) }),
      fc.record({ buyCount: fc.integer({ min: 2, max: 4 }) }),
      fc.constant({}),
    ),
    freeDelivery: fc.constantFrom(false, false, true),
    firstOrderOnly: fc.constantFrom(false, false, true),
    minimum: fc.constantFrom(0, 0, 149_901, 1_000_000, 3_000_000),
    only: fc.option(
      fc.record({
        goods: fc.subarray([0, 1, 2, 3, 4, 5], { maxLength: 2 }),
        categories: fc.subarray(CATEGORIES, { maxLength: 1 }),
        brands: fc.subarray(BRANDS, { maxLength: 1 }),
      }),
      { freq: 3 },
    ),
  })
  .map((one) => ({
    ...one,
    freeDelivery: one.freeDelivery || Object.keys(one.reward).length === 0,
  }));

const aStory = fc.record({
  rules: fc.array(aPromotion, { maxLength: 3 }),
  code: aPromotion,
  isFirst: fc.boolean(),
  cart: aCart,
  changes: fc.array(aCart, { maxLength: 3 }),
  /** Which unit goes back next, and whether as a return or a refund. */
  picks: fc.infiniteStream(fc.nat(99)),
});

function store({ reward: { hundredths, ...reward }, only, ...terms }, names, products) {
  const scope = only && {
    productIds: only.goods.map((good) => products[good].id),
    categoryIds: only.categories.map((slug) => findCategory(slug).id),
    brands: only.brands.map((brand) => brand.toUpperCase()),
  };
  const percent = hundredths && hundredths / 100;
  db.insert(discounts)
    .values({ ...reward, ...terms, ...names, percent, scope, active: true })
    .run();
}

/** Each line's share is its part of the discount by price, to within rounding, and no other line has any. */
function expectShares(orderId, { promotion, discount }, products) {
  const lines = findOrder(orderId).lines.map((line) => {
    const good = products.findIndex(({ id }) => id === line.productId);
    return {
      ...line,
      weight: promotion && isFor(promotion, good) ? line.price * line.quantity : 0,
    };
  });
  const whole = addUp(lines.map(({ weight }) => weight));
  expect(addUp(lines.map((line) => line.discountShare))).toBe(discount);
  for (const { discountShare, weight } of lines) {
    if (weight === 0) expect(discountShare).toBe(0);
    else expect(Math.abs(discountShare - (discount * weight) / whole)).toBeLessThan(2);
  }
}

function sendBackUnitByUnit(orderId, owner, picks) {
  const goneBack = () => findOrder(orderId).balance.refunded;
  const { lines } = findOrder(orderId);
  const back = lines.map(() => []);
  const units = lines.flatMap(({ quantity }, line) => Array(quantity).fill(line));

  while (units.length > 0) {
    const pick = picks.next().value;
    const [line] = units.splice(pick % units.length, 1);
    const before = goneBack();
    const { id, price, quantity, discountShare } = lines[line];
    const isFree = price * quantity - discountShare < quantity;
    if (pick % 2 || isFree) takeBack(orderId, owner, { line });
    else recordRefundByHand({ orderId, part: { lines: [{ id, units: 1 }] } });
    if (findOrder(orderId).balance.refundDue > 0) recordRefundByHand({ orderId, part: "due" });
    back[line].push(goneBack() - before);
  }

  lines.forEach(({ price, quantity, discountShare }, line) => {
    expect(addUp(back[line])).toBe(price * quantity - discountShare);
    expect(Math.max(...back[line]) - Math.min(...back[line])).toBeLessThanOrEqual(1);
  });
}

test("random carts under random promotions are priced, changed and refunded to the kobo", () => {
  aZone({ name: "Lagos", states: ["Lagos"], fee: FEE, freeAbove: FREE_ABOVE });
  offerEveryWay({ mostUnpaidUnits: 100 });
  const owner = aUser({ role: "admin" });
  const products = GOODS.map(({ category, ...fields }) =>
    aProduct({ ...fields, categoryId: findCategory(category).id, stock: 100 }),
  );
  const seen = new Set();

  function play({ rules, code, isFirst, cart, changes, picks }) {
    const customer = aUser();
    if (!isFirst) orderUnpaid("transfer", products[0], { customer });
    rules.forEach((rule, at) => store(rule, { name: `Rule ${at}` }, products));
    store(code, { code: "GLOW" }, products);

    const items = cart.flatMap((quantity, good) =>
      quantity > 0 ? { variantId: products[good].variantId, quantity } : [],
    );
    const isValid = applies(code, unitsOf(cart), isFirst);
    if (!isValid) expect(() => checkOut(customer, { items, code: "glow" })).toThrow(/^This code/);
    const orderId = checkOut(customer, { items, code: isValid ? "glow" : undefined });

    const { promotion, ...totals } = price(unitsOf(cart), [...rules, code], isFirst);
    const label = promotion === code ? "GLOW" : `Rule ${rules.indexOf(promotion)}`;
    expect(findOrder(orderId)).toMatchObject({
      ...totals,
      discountLabel: promotion ? label : null,
    });
    expectShares(orderId, { promotion, ...totals }, products);
    for (const kind of Object.keys(promotion?.reward ?? {}))
      seen.add(`${kind} ${Boolean(promotion.only)}`);

    placeUnpaid(orderId, "transfer");
    if (totals.total > 0) payByTransfer(orderId, totals.total);
    // The order keeps its terms, whatever becomes of the promotion.
    db.$client.exec(
      "UPDATE discounts SET percent = 1, amount = NULL, buy_count = NULL, scope = NULL",
    );

    let [units, total] = [cart, totals.total];
    for (const wanted of changes) {
      if (String(wanted) === String(units)) continue;
      change(
        orderId,
        owner,
        wanted.map((count, good) => [products[good], count]),
      );
      const discount = promotion ? takesOff(promotion, unitsOf(wanted)) : 0;
      [units, total] = [wanted, addUp(pricesOf(unitsOf(wanted))) - discount + totals.deliveryFee];
      expect(findOrder(orderId)).toMatchObject({
        discount,
        total,
        balance: {
          owing: Math.max(0, total - totals.total),
          refundDue: Math.max(0, totals.total - total),
        },
      });
      expectShares(orderId, { promotion, discount }, products);
    }

    if (total > totals.total) payByTransfer(orderId, total - totals.total);
    if (total < totals.total) recordRefundByHand({ orderId, part: "due" });
    setOrderStatus(orderId, "delivered", null);
    sendBackUnitByUnit(orderId, owner, picks);
    expect(findOrder(orderId).balance).toMatchObject({
      kept: totals.deliveryFee,
      owing: 0,
      refundDue: 0,
    });
    expect(moneyBreaches()).toEqual([]);
  }

  const runs = { seed: 18, numRuns: Number(process.env.MODEL_RUNS ?? 150) };
  fc.assert(
    fc.property(fc.noBias(aStory), (story) => rehearse(() => play(story))),
    runs,
  );
  expect(seen.size).toBe(6);
});
