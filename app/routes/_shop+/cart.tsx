import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LineList } from "~/components/orders/line-list";
import { Page } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { addToCart, removeFromCart, setCartQuantity } from "~/domain/cart/changes";
import { viewCart } from "~/domain/cart/view";
import { chooseVariant } from "~/domain/catalogue/offers";
import { localPath } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { cartChangeSchema } from "~/lib/schemas/cart";
import { parseOrRefuse, readForm } from "~/web/forms";
import { currentShopper, ensureShopper } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  return { cart: viewCart(await currentShopper(request)) };
}

export async function action({ request }: ActionFunctionArgs) {
  const { shopper, headers } = await ensureShopper(request);
  const form = await readForm(request);

  function change() {
    const asked = parseOrRefuse(form, cartChangeSchema);
    if (asked.intent === "remove") removeFromCart(shopper, asked.variantId);
    if (asked.intent === "set") setCartQuantity(shopper, asked);
    if (asked.intent !== "add") return undefined;

    const values = [asked.option0, asked.option1, asked.option2];
    const variantId = chooseVariant(asked.productId, (_, position) => values[position]);
    addToCart(shopper, { variantId, quantity: asked.quantity });
    return "Product added to cart";
  }
  return actThenReturn(localPath(form.get("returnTo"), "/cart"), change, headers);
}

export const meta = pageTitle("Your cart");

export default function CartPage() {
  const { cart } = useLoaderData<typeof loader>();
  return (
    <Page title="Your cart" narrow>
      <LineList lines={cart.lines} />
      {cart.itemCount === 0 ? (
        <p>Your cart is empty</p>
      ) : (
        <ButtonLink to="/checkout">Checkout</ButtonLink>
      )}
    </Page>
  );
}
