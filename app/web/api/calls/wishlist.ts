import { z } from "zod";
import { addToWishlist, listWishlist, removeFromWishlist } from "~/domain/cart/wishlist";
import type { Shopper } from "~/lib/accounts";
import { call } from "../call";
import { reference, withoutBlanks } from "../input";
import { productShape, toProducts } from "../shapes/product";
import { guestFields, shopperOf } from "../shopper";

const toWishlist = (request: Request, shopper: Shopper) =>
  toProducts(request, listWishlist(shopper));

const changeCall = (method: "POST" | "DELETE", summary: string, change: typeof addToWishlist) =>
  call({
    method,
    path: "/wishlist",
    summary,
    access: "shopper",
    input: z.preprocess(withoutBlanks, z.object({ ...guestFields, productId: reference })),
    output: z.array(productShape),
    run(asking) {
      const shopper = shopperOf(asking);
      change(shopper, asking.input.productId);
      return toWishlist(asking.request, shopper);
    },
  });

export const wishlistCalls = [
  call({
    method: "GET",
    path: "/wishlist",
    summary: "List the saved products",
    access: "shopper",
    input: z.object(guestFields),
    output: z.array(productShape),
    run: (asking) => toWishlist(asking.request, shopperOf(asking)),
  }),
  changeCall("POST", "Save a product", addToWishlist),
  changeCall("DELETE", "Remove a saved product", removeFromWishlist),
];
