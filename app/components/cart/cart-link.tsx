import { Link, useLocation } from "@remix-run/react";
import { useState } from "react";
import { personal } from "../personal";
import { Callout } from "../ui/callout";
import { CountedIcon } from "../ui/counted-icon";
import { Dialog, useDialog } from "../ui/dialog";
import { CartLines } from "./cart-lines";
import { useCart } from "./cart-provider";
import { CartSummary } from "./cart-summary";

const CartCount = personal(
  ({ cart }) => cart.itemCount,
  (count) => <CountedIcon name="bag" label="Cart" count={count} />,
);

/** The header's link to the cart, which opens it as a drawer where it can. */
export function CartLink({ className }: { className?: string }) {
  const { cart, send } = useCart();
  const drawer = useDialog();
  const [problem, setProblem] = useState<string>();
  const isOnCartPage = useLocation().pathname === "/cart";

  return (
    <>
      <Link
        to="/cart"
        className={className}
        onClick={(event) => {
          if (isOnCartPage || !drawer.openInstead(event)) return;
          // Another tab may have changed the cart since this page loaded.
          void send().then((outcome) => setProblem(outcome.problem));
        }}
      >
        <CartCount />
      </Link>
      {drawer.isOpen && (
        <Dialog
          title="Your cart"
          place="right"
          onClose={drawer.close}
          footer={cart.itemCount > 0 && <CartSummary />}
        >
          {problem && <Callout tone="bad">{problem}</Callout>}
          <CartLines />
        </Dialog>
      )}
    </>
  );
}
