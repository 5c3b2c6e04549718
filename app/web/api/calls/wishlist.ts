import { z } from "zod";
import { addToWishlist, listWishlist, removeFromWishlist } from "~/domain/cart/wishlist";
import type { CartOwner } from "~/lib/users";
import { call } from "../call";
import { guestFields, cartOwnerOf } from "../cart-owner";
import { reference, withoutBlanks } from "../input";
import { productShape, toProducts } from "../shapes/product";

const toWishlist = (request: Request, cartOwner: CartOwner) =>
  toProducts(request, listWishlist(cartOwner));

const changeCall = (method: "POST" | "DELETE", summary: string, change: typeof addToWishlist) =>
  call({
    method,
    path: "/wishlist",
    summary,
    access: "cartOwner",
    input: z.preprocess(withoutBlanks, z.object({ ...guestFields, productId: reference })),
    output: z.array(productShape),
    run(asking) {
      const cartOwner = cartOwnerOf(asking);
      change(cartOwner, asking.input.productId);
      return toWishlist(asking.request, cartOwner);
    },
  });

export const wishlistCalls = [
  call({
    method: "GET",
    path: "/wishlist",
    summary: "List the saved products",
    access: "cartOwner",
    input: z.object(guestFields),
    output: z.array(productShape),
    run: (asking) => toWishlist(asking.request, cartOwnerOf(asking)),
  }),
  changeCall("POST", "Save a product", addToWishlist),
  changeCall("DELETE", "Remove a saved product", removeFromWishlist),
];
