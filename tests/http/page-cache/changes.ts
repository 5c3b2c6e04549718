// All that can change a shared page. This process is not the server's, so each change that it
// makes itself stands for the command line's too. Shoppers go through the server.
import { setExpiryMargin } from "~/domain/batches/expiry";
import { recallBatch } from "~/domain/batches/recall";
import { archiveProduct, restoreProduct } from "~/domain/catalogue/editing/details";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { savePage } from "~/domain/pages";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { saveReview } from "~/domain/reviews/writing";
import { saveSettings } from "~/domain/settings";
import { setCount } from "~/domain/stock/counts";
import { DAY, HOUR, MINUTE } from "~/lib/clock";
import { aBatch } from "../../support/batches";
import { updateProduct } from "../../support/catalogue";
import { aUser, buy, checkOut, naira } from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { aZone } from "../../support/zones";

const NAMES = ["Crème </script>", 'Oil <template data-edge=""></template>', "Ọṣẹ $& Dúdú", "Balm"];

const aLine = ({ variantId }, n) => [{ variantId, quantity: 1 + (n % 3) }];

/** Each is given the world, a product, a shopper and a small number. */
export const CHANGES = {
  sale: ({ gateway }, product, _, n) => buy(gateway, product, { items: aLine(product, n) }),
  hold: (_, product, __, n) => checkOut(aUser(), { items: aLine(product, n) }),
  count: ({ owner }, { stockItemId }, _, n) => setCount(stockItemId, n * n, { actorId: owner.id }),
  minutes: (world, _, __, n) => world.wait((5 + 9 * n) * MINUTE),
  days: (world, _, __, n) => world.wait((n * DAY) / 2 + HOUR),

  price: (_, { id }, __, n) => updateProduct(id, { price: naira(4000 + 500 * n) }),
  name: (_, { id }, __, n) => updateProduct(id, { name: NAMES[n % NAMES.length] }),
  salePrice(_, { id }, __, n) {
    const saleStartsAt = Date.now() + n * 5 * MINUTE;
    updateProduct(id, { salePrice: naira(900), saleStartsAt, saleEndsAt: saleStartsAt + HOUR / 2 });
  },
  archive: ({ owner }, { id }, _, n) => (n === 0 ? archiveProduct : restoreProduct)(id, owner.id),
  batch(world, product, _, n) {
    const number = `B${world.batchIds.length}`;
    world.batchIds.push(aBatch(product, world.owner, { number, days: n % 2, quantity: 2 }));
  },
  recall: ({ batchIds, owner }) => batchIds.length > 0 && recallBatch(batchIds.at(-1), owner.id),
  margin: ({ owner }, _, __, n) => setExpiryMargin(n % 2, owner.id),
  content({ owner }, { id, slug }, _, n) {
    saveSettings("shop", { tagline: `Tagline ${n}` });
    saveSettings("home", { featuredProductId: n % 2 ? id : null });
    saveSettings("brand", { announcement: "New in", announcementPath: `/product/${slug}` });
    saveSettings("policies", { returns: `Within ${n} days`, privacy: `Kept ${n} years` });
    savePage({ title: "About", slug: "about", body: `Since 202${n}`, draft: n === 0 }, 1);
    setAutomaticDiscount({ percent: n, minimum: naira(9000) }, owner.id);
  },
  zone: (_, __, ___, n) => aZone({ name: `Zone ${n}`, states: ["Kano"], areas: [`Area ${n}`] }),

  add: (_, { id }, { browser }) =>
    browser.post("/belongings", { intent: "add", productId: id, option0: "S" }),
  wish: (_, { id }, { browser }, n) =>
    browser.post("/belongings", { intent: n === 0 ? "unwish" : "wish", productId: id }),
  async ownHold(world, product, shopper) {
    await CHANGES.add(world, product, shopper);
    await shopper.browser.post("/checkout", { ...ADDRESS, email: "guest@example.com" });
  },
  async delivery({ gateway, owner }, product, { user }, n) {
    if (!user) return;
    const id = await buy(gateway, product, { customer: user, items: aLine(product, 0) });
    setOrderStatus(id, "delivered", owner.id);
    if (n > 1) saveReview(user.id, product.id, { rating: n + 1, body: "Soft", author: "Sample" });
  },
};

const COMMON = ["sale", "hold", "count", "minutes", "add", "wish", "ownHold"];

/** Changes to one product in a row. Some show only in what follows them, before any other edit. */
export const EPISODES = [
  ...[...Object.keys(CHANGES), ...COMMON].map((change) => [change]),
  ["salePrice", "minutes", "minutes"],
  ["batch", "days", "days"],
  ["count", "delivery"],
  ["count", "hold", "minutes"],
];
