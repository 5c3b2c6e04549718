import type { ActionFunctionArgs } from "@remix-run/node";
import { addToCart, isRepeatedAdd, removeFromCart, setCartQuantity } from "~/domain/cart/changes";
import { addToWishlist, moveToCart, removeFromWishlist } from "~/domain/cart/wishlist";
import { chooseVariant } from "~/domain/catalogue/priced-variants";
import { quantityMarked, type Outcome } from "~/lib/buying/cart-changes";
import { localPath } from "~/lib/local-path";
import { ADDED_TO_CART } from "~/lib/notice";
import { cartChangeSchema } from "~/lib/schemas/cart";
import type { CartOwner } from "~/lib/users";
import { parseOrRefuse, readForm } from "../forms";
import { ensureCartOwner } from "../guards";
import { redirectWithNotice } from "../notices";
import { asRefusal } from "../refusals";
import { seeOther } from "../responses";

function attempt(work: () => Outcome, preface = ""): Outcome {
  try {
    return work();
  } catch (error) {
    return { problem: preface + asRefusal(error).message };
  }
}

function carryOut(cartOwner: CartOwner, form: FormData): Outcome {
  const asked = parseOrRefuse(form, cartChangeSchema);
  switch (asked.intent) {
    case "set":
      setCartQuantity(cartOwner, asked);
      return {};
    case "remove":
      removeFromCart(cartOwner, asked.variantId);
      return {};
    case "wish":
      addToWishlist(cartOwner, asked.productId);
      return { message: "Saved to your wishlist" };
    case "unwish":
      removeFromWishlist(cartOwner, asked.productId);
      return { message: "Removed from your wishlist" };
    case "add":
    case "move": {
      const values = [asked.option0, asked.option1, asked.option2];
      const variantId = chooseVariant(asked.productId, (_, position) => values[position]);
      const put = asked.intent === "add" ? addToCart : moveToCart;
      const { quantity, shownCart } = asked;
      const line = { variantId, quantity };
      const isRepeat =
        shownCart && isRepeatedAdd(cartOwner, line, quantityMarked(shownCart, variantId));
      return attempt(() => {
        if (!isRepeat) put(cartOwner, line);
        return { message: ADDED_TO_CART };
      }, "Failed to add to cart: ");
    }
  }
}

/** Makes the change to a cart or wishlist that a request's form asks for. */
export async function makeChange(request: Request) {
  const { cartOwner, headers } = await ensureCartOwner(request);
  const form = await readForm(request);
  return { cartOwner, headers, form, outcome: attempt(() => carryOut(cartOwner, form)) };
}

/** Puts what was picked into the address, so that a refused form comes back filled in. */
function withPicks(path: string, form: FormData): string {
  if (form.get("intent") !== "add") return path;

  const url = new URL(path, "http://shop");
  for (const name of ["option0", "option1", "option2", "quantity"]) {
    const value = form.get(name);
    if (typeof value === "string") url.searchParams.set(name, value.slice(0, 100));
  }
  return url.pathname + url.search;
}

/** The action behind cart and wishlist forms when the browser posts them itself. */
export async function changeThenReturn({ request }: ActionFunctionArgs) {
  const { form, headers, outcome } = await makeChange(request);
  const to = localPath(form.get("returnTo"), new URL(request.url).pathname);

  if (outcome.problem) {
    return redirectWithNotice(withPicks(to, form), "error", outcome.problem, headers);
  }
  if (outcome.message) return redirectWithNotice(to, "success", outcome.message, headers);
  return seeOther(to, headers);
}
