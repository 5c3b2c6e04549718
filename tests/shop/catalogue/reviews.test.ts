import { beforeEach, expect, test } from "vitest";
import { findProduct } from "~/domain/catalogue/detail";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { reviewsOnShow } from "~/domain/reviews/reading";
import { moderateReview, saveReview } from "~/domain/reviews/writing";
import { deleteUser } from "~/domain/users/changes";
import { personalData } from "~/domain/users/personal-data";
import { updateProduct } from "../../support/catalogue";
import { aProduct, aUser, buy } from "../../support/factories";
import { withShop } from "../../support/shop";

const shop = withShop();

let product;
beforeEach(() => {
  product = aProduct({ rating: 4.9, reviewCount: 200 });
});

const write = (customer, fields) =>
  saveReview(customer.id, product.id, { author: "Sample", rating: 5, body: "Soft", ...fields });

async function aReviewer(fields) {
  const customer = aUser();
  setOrderStatus(await buy(shop.gateway, product, { customer }), "delivered");
  return { ...customer, reviewId: write(customer, fields) };
}

const shown = (skin = null) => reviewsOnShow(product.id, skin, { page: 1, size: 2 });

function stars() {
  const { rating, reviewCount, hasReviews } = findProduct(product.slug);
  return [rating, reviewCount, hasReviews];
}

test("only a buyer who has had this product delivered can review it", async () => {
  const customer = aUser();
  setOrderStatus(await buy(shop.gateway, aProduct(), { customer }), "delivered");
  const order = await buy(shop.gateway, product, { customer });
  setOrderStatus(order, "shipped");
  expect(() => write(customer)).toThrow("has been delivered");

  setOrderStatus(order, "delivered");
  expect(() => write(aUser())).toThrow("has been delivered");
  write(customer, { skinColour: "dark" });
  write(customer, { rating: 2 });
  expect(shown().items).toMatchObject([{ rating: 2, skinColour: null }]);
});

test("reviews replace the typed stars, and hidden ones do not count", async () => {
  expect(stars()).toEqual([4.9, 200, false]);
  const abuser = await aReviewer({ rating: 1 });
  const others = [await aReviewer({ rating: 4 }), await aReviewer({ rating: 5 })];
  updateProduct(product.id, { rating: 5 });
  expect(stars()).toEqual([3.3, 3, true]);

  moderateReview(abuser.reviewId, { hidden: true });
  write(abuser, { rating: 1, body: "Again" });
  expect([stars(), shown().byStars]).toEqual([
    [4.5, 2, true],
    [1, 1, 0, 0, 0],
  ]);

  for (const { reviewId } of others) moderateReview(reviewId, { hidden: true });
  expect([stars(), shown()]).toEqual([[5, 200, false], null]);
});

test("shoppers can filter by skin colour", async () => {
  for (const skinColour of ["dark", "fair", "dark", undefined]) await aReviewer({ skinColour });
  expect(shown("fair")).toMatchObject({
    total: 1,
    items: [{ skinColour: "fair" }],
    bySkinColour: [
      { colour: "fair", count: 1 },
      { colour: "dark", count: 2 },
    ],
  });
  expect(shown("green")).toMatchObject({ total: 4, pageCount: 2, skinColour: null });
});

test("a review is in its writer's data, and only its stars outlive their account", async () => {
  const customer = await aReviewer({ author: "Sample Ada", rating: 3, skinColour: "dark" });
  moderateReview(customer.reviewId, { reply: "Thank you, Sample Ada" });
  expect(personalData(customer).reviews).toMatchObject([{ product: product.name, body: "Soft" }]);

  deleteUser(customer.id);
  expect(shown().items).toMatchObject([
    { author: "A former customer", rating: 3, body: "", skinColour: null, reply: "" },
  ]);
});
