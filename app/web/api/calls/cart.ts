import { z } from "zod";
import { addToCart, removeFromCart, setCartQuantity } from "~/domain/cart/changes";
import { mergeGuestCart } from "~/domain/cart/merge";
import { viewCart } from "~/domain/cart/view";
import { moveToCart } from "~/domain/cart/wishlist";
import { existing } from "~/lib/refusal";
import { quantity, text } from "~/lib/schemas/fields";
import type { CartOwner } from "~/lib/users";
import { inNextCommit } from "~/workflows/commit";
import { call, type Call } from "../call";
import { apiGuest, guestFields, cartOwnerOf, variantFields, variantOf } from "../cart-owner";
import { withoutBlanks } from "../input";
import { lineShape, nairaShape, toLine, toNaira } from "../shapes/common";

const cartShape = z
  .object({ products: z.array(lineShape), totalPrice: nairaShape })
  .meta({ id: "Cart" });

function toCart(request: Request, cartOwner: CartOwner): z.infer<typeof cartShape> {
  const { lines, subtotal } = viewCart(cartOwner);
  return { products: lines.map((line) => toLine(request, line)), totalPrice: toNaira(subtotal) };
}

const line = z.object({ ...guestFields, ...variantFields });

/** A call that changes one line and answers with the whole cart. */
function lineCall<Input extends z.output<typeof line>>(
  about: Pick<Call, "method" | "path" | "summary">,
  input: z.ZodType<Input>,
  change: (cartOwner: CartOwner, item: Input & { variantId: number }) => void,
) {
  return call({
    ...about,
    access: "cartOwner",
    input: z.preprocess(withoutBlanks, input),
    output: cartShape,
    async run(asking) {
      const cartOwner = cartOwnerOf(asking);
      await inNextCommit(() =>
        change(cartOwner, { ...asking.input, variantId: variantOf(asking.input) }),
      );
      return toCart(asking.request, cartOwner);
    },
  });
}

export const cartCalls = [
  call({
    method: "GET",
    path: "/cart",
    summary: "Get the cart at today's prices",
    access: "cartOwner",
    input: z.object(guestFields),
    output: cartShape,
    run: (asking) => toCart(asking.request, cartOwnerOf(asking)),
  }),
  lineCall(
    { method: "POST", path: "/cart", summary: "Add to the cart" },
    line.extend({ quantity: quantity.default(1) }),
    addToCart,
  ),
  lineCall(
    { method: "PUT", path: "/cart", summary: "Set a line's quantity" },
    line.extend({ quantity }),
    (cartOwner, item) => {
      existing(
        viewCart(cartOwner).lines.find(({ variantId }) => variantId === item.variantId),
        "Cart item",
      );
      setCartQuantity(cartOwner, item);
    },
  ),
  lineCall({ method: "DELETE", path: "/cart", summary: "Remove a line" }, line, (cartOwner, item) =>
    removeFromCart(cartOwner, item.variantId),
  ),
  lineCall(
    { method: "POST", path: "/cart/sync", summary: "Move a product from the wishlist to the cart" },
    line.extend({ quantity: quantity.default(1) }),
    moveToCart,
  ),
  call({
    method: "POST",
    path: "/cart/merge",
    summary: "Bring a guest's cart and wishlist into the bearer's",
    access: "user",
    input: z.object({ guestId: text("guestId", 100) }),
    output: cartShape,
    run({ request, input, user }) {
      mergeGuestCart(apiGuest(input.guestId), user.id);
      return toCart(request, { userId: user.id });
    },
  }),
];
