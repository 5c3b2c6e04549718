import { useLocation, useNavigate } from "@remix-run/react";
import type { MouseEvent } from "react";
import { formatNaira } from "~/lib/money";
import { plural } from "~/lib/text";
import { ButtonLink } from "../ui/button";
import { useCart } from "./cart-provider";
import styles from "./cart.module.css";

export function CartSummary() {
  const { cart, pending, send } = useCart();
  const navigate = useNavigate();
  const isAtCheckout = useLocation().pathname === "/checkout";

  function goOn(event: MouseEvent) {
    if (!isAtCheckout && pending.length === 0) return;
    event.preventDefault();
    // The form is right behind the drawer, perhaps half filled in.
    if (isAtCheckout) event.currentTarget.closest("dialog")?.close();
    else void send().then(() => navigate("/checkout"));
  }

  return (
    <div className={styles.summary}>
      <p className={styles.subtotal}>
        <span>{`Subtotal (${plural(cart.itemCount, "item")})`}</span>
        <strong>{formatNaira(cart.subtotal)}</strong>
      </p>
      <p className={styles.hints} aria-live="polite">
        {cart.hints.join(" ")}
      </p>
      {/* The checkout itself sends a guest to log in, unless the owner lets guests buy. */}
      <ButtonLink to="/checkout" wide onClick={goOn}>
        Checkout
      </ButtonLink>
      <p className="muted small">Shipping and discount calculated at checkout</p>
    </div>
  );
}
