import { CartLines } from "~/components/cart/cart-lines";
import { useCart } from "~/components/cart/cart-provider";
import { CartSummary } from "~/components/cart/cart-summary";
import { Page, WithSummary } from "~/components/shop/page";
import { pageTitle } from "~/lib/page-title";
import { changeThenReturn } from "~/web/storefront/changes";

export const action = changeThenReturn;

export const meta = pageTitle("Your cart");

export default function CartPage() {
  const { cart } = useCart();
  return (
    <Page title="Your cart">
      {cart.itemCount === 0 ? (
        <CartLines />
      ) : (
        <WithSummary summary={<CartSummary />}>
          <CartLines />
        </WithSummary>
      )}
    </Page>
  );
}
