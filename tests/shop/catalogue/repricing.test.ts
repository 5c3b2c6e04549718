import { expect, test } from "vitest";
import { findCategory } from "~/domain/catalogue/categories";
import { listProducts } from "~/domain/catalogue/listing/listing";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { findOrder } from "~/domain/orders/view";
import { recentRepricings } from "~/domain/repricing/apply";
import { priceHistory } from "~/domain/repricing/history";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { ruleOf } from "~/web/back-office/repricing";
import { applyRepricing, planRepricing, undoRepricing } from "~/workflows/repricing";
import { updateVariant, updateProduct } from "../../support/catalogue";
import { aProduct, aUser, buy, naira } from "../../support/factories";
import { storedVariants } from "../../support/importing";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const PAGE = { page: 1, size: 20 };

function aRule(typed = {}) {
  const form = { target: "price", method: "raisePercent", figure: "10", roundTo: "5000", ...typed };
  return ruleOf(new URLSearchParams(form));
}

const apply = async (rule = aRule()) =>
  applyRepricing(rule, (await planRepricing(rule)).fingerprint, aUser().id);
const undoLast = () => undoRepricing(recentRepricings()[0].id, aUser().id);
const prices = () => storedVariants().map(({ price }) => price);

test.each([
  [{ figure: "12%" }, 5600],
  [{ figure: "7", roundTo: "10000" }, 5300],
  [{ method: "lowerPercent", figure: "15", roundTo: "1" }, 4249.15],
  [{ method: "raiseAmount", figure: "₦1,020" }, 6000],
  [{ method: "lowerAmount", figure: "500" }, 4500],
  [{ method: "margin", figure: "40" }, 5200],
])("₦4,999 at a cost of ₦3,100, by %j, becomes %d", async (typed, price) => {
  updateVariant(aProduct({ price: naira(4999) }).variantId, { cost: naira(3100) });
  await apply(aRule(typed));
  expect(prices()).toEqual([price]);
});

test.each([
  [{ figure: "0" }, "above 0"],
  [{ method: "margin", figure: "100" }, "below 100"],
  [{ target: "sale" }, "must be lower"],
  [{ saleEndsAt: "2099-01-01" }, "Only a sale has dates"],
])("the rule %j is refused", (typed, cause) => {
  expect(() => aRule(typed)).toThrow(cause);
});

test("a rule reaches only its category, brand or selection", async () => {
  aProduct({ categoryId: findCategory("hair").id });
  aProduct({ brand: "Sample brand" });
  const ticked = aProduct();
  aProduct();

  await apply(aRule({ category: "hair" }));
  await apply(aRule({ brand: "Sample brand", figure: "20" }));
  await apply(aRule({ product: ticked.id, figure: "30" }));
  expect(prices()).toEqual([5500, 6000, 6500, 5000]);
});

test("a preview changes nothing, and names what it leaves alone or sells at a loss", async () => {
  aProduct({ name: "Balm", price: naira(900) });
  updateVariant(aProduct({ name: "Oil" }).variantId, { cost: naira(4500) });

  const { lines } = await planRepricing(aRule({ method: "lowerAmount", figure: "1000" }));
  expect(lines).toMatchObject([
    { name: "Balm", after: null, note: "It would cost nothing" },
    { name: "Oil", after: { price: naira(4000) }, note: "Below its cost of ₦4,500" },
  ]);
  expect(prices()).toEqual([900, 5000]);
});

test("a preview is applied once, however often its form is sent", async () => {
  aProduct();
  const { fingerprint } = await planRepricing(aRule());
  await applyRepricing(aRule(), fingerprint, aUser().id);
  await expect(applyRepricing(aRule(), fingerprint, aUser().id)).rejects.toThrow("have changed");
  expect(prices()).toEqual([5500]);
});

test("undo puts back all but what has changed since, and history keeps every step", async () => {
  const oil = aProduct({ sizes: ["S", "L"], salePrice: naira(4000) });
  updateVariant(oil.variantIds[1], { price: naira(8000) });
  const soap = aProduct();
  const [small, large] = storedVariants();

  await apply();
  expect(storedVariants()).toMatchObject([{ price: 5500, salePrice: 4400 }, { price: 8800 }, {}]);
  updateProduct(soap.id, { price: naira(7000) });

  expect(await undoLast()).toEqual({ restored: 1, left: 1 });
  expect(storedVariants()).toMatchObject([small, large, { price: 7000 }]);
  await expect(undoLast()).rejects.toThrow("already undone");

  const history = priceHistory(oil.id, PAGE).items.filter(({ variant }) => variant === "L");
  expect(history.map(({ after }) => after.price)).toEqual([8000, 8800, 8000].map(naira));
});

test("a placed order keeps its prices", async () => {
  const orderId = await buy(shop.gateway, aProduct());
  const before = findOrder(orderId);
  await apply();
  expect(prices()).toEqual([5500]);
  expect(findOrder(orderId)).toEqual(before);
});

test("a sale starts and ends by the clock, in what is charged and in listings", async () => {
  const product = aProduct();
  aProduct({ price: naira(4500) });
  const sale = aRule({ product: product.id, target: "sale", method: "lowerPercent", figure: "20" });
  const tomorrow = startOfDay(now()) + DAY;
  await apply({ ...sale, saleStartsAt: tomorrow, saleEndsAt: tomorrow + DAY });

  const shown = () => [
    pricedVariant(product.variantId).price,
    listProducts({ sortBy: "priceAsc" }, PAGE).items[0].price,
  ];
  expect(shown()).toEqual([naira(5000), naira(4500)]);
  letTimePass(DAY);
  expect(shown()).toEqual([naira(4000), naira(4000)]);
  letTimePass(DAY);
  expect(shown()).toEqual([naira(5000), naira(4500)]);
});

/** From so many days ahead, for so many days. */
function aSale(figure, from, days) {
  const saleStartsAt = startOfDay(now()) + from * DAY;
  const sale = aRule({ target: "sale", method: "lowerPercent", figure });
  return apply({ ...sale, saleStartsAt, saleEndsAt: saleStartsAt + days * DAY });
}

test("sales run in turn, and where they overlap the lower price wins", async () => {
  const { variantId } = aProduct();
  await aSale("20", 0, 2);
  await aSale("10", 1, 2);

  const charged = [0, 1, 2, 3].map(() => {
    const { price } = pricedVariant(variantId);
    letTimePass(DAY);
    return price;
  });
  expect(charged).toEqual([4000, 4000, 4500, 5000].map(naira));
});

test("undoing a sale that has ended says so", async () => {
  aProduct();
  await aSale("20", 0, 1);
  letTimePass(DAY);

  expect(recentRepricings()[0].hasEnded).toBe(true);
  await expect(undoLast()).rejects.toThrow("That sale has ended");
});
