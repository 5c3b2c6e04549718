import { CartLines } from "~/components/cart/cart-lines";
import { CartSummary } from "~/components/cart/cart-summary";
import { useShopper } from "~/components/cart/shopper";
import { Page, WithSummary } from "~/components/shop/page";
import { pageTitle } from "~/lib/page-title";
import { changeThenReturn } from "~/web/storefront/changes";

export const action = changeThenReturn;

export const meta = pageTitle("Your cart");

export default function CartPage() {
  const { cart } = useShopper();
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
