import { cartCalls } from "./cart";
import { checkoutCalls } from "./checkout";
import { orderCalls } from "./orders";
import { productEditCalls } from "./product-edits";
import { productCalls } from "./products";
import { subscriberCalls } from "./subscribers";
import { userCalls } from "./users";
import { wishlistCalls } from "./wishlist";

/** The first match wins, so a fixed path goes before one with an `{id}` in its place. */
export const CALLS = [
  ...userCalls,
  ...productCalls,
  ...productEditCalls,
  ...cartCalls,
  ...wishlistCalls,
  ...checkoutCalls,
  ...orderCalls,
  ...subscriberCalls,
];
