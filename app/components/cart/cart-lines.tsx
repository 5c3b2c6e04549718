import { Link } from "@remix-run/react";
import { useRef, useState } from "react";
import type { CartLine } from "~/lib/buying/cart";
import type { Outcome } from "~/lib/buying/cart-changes";
import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import { describeChoice, productPath } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { Price } from "../catalogue/price";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { EmptyState } from "../ui/empty-state";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import stepper from "../ui/stepper.module.css";
import { useCart } from "./cart-provider";
import styles from "./cart.module.css";
import { ChangeForm } from "./change-form";

interface LineProps {
  line: CartLine;
  onOutcome: (outcome: Outcome) => void;
}

function Step({ line, by, onOutcome }: LineProps & { by: 1 | -1 }) {
  const quantity = Math.max(1, line.quantity + by);
  const isIdle = quantity === line.quantity;
  return (
    <ChangeForm
      action="/cart"
      fields={{ intent: "set", variantId: line.variantId, quantity }}
      onOutcome={onOutcome}
    >
      <button
        type={isIdle ? "button" : "submit"}
        aria-disabled={isIdle || undefined}
        aria-label={`${by > 0 ? "One more" : "One fewer"} of ${line.name}`}
      >
        <Icon name={by > 0 ? "plus" : "minus"} size={16} />
      </button>
    </ChangeForm>
  );
}

function Line({ line, onOutcome, onRemove }: LineProps & { onRemove: () => void }) {
  const { variantId, quantity, available } = line;
  return (
    <li className={styles.line}>
      <Picture picture={line.picture} sizes="80px" decorative />
      <div className={styles.about}>
        <Link to={productPath(line)} className={styles.name}>
          {line.name}
        </Link>
        <p className="muted">{describeChoice(line.choice)}</p>
        <strong>{formatNaira(line.price * quantity)}</strong>
        {(quantity > 1 || line.originalPrice !== null) && (
          <p className={styles.detail}>
            <Price tag={line} /> each
          </p>
        )}
        {quantity > available && (
          <p className={styles.short}>
            {available === 0 ? "Out of stock" : `Only ${available} left`}
          </p>
        )}
        <div className={styles.controls}>
          <div className={stepper.stepper}>
            <Step line={line} by={-1} onOutcome={onOutcome} />
            <output aria-label={`Quantity of ${line.name}`}>{quantity}</output>
            <Step line={line} by={1} onOutcome={onOutcome} />
          </div>
          <ChangeForm action="/cart" fields={{ intent: "remove", variantId }} onOutcome={onOutcome}>
            <Button
              type="submit"
              variant="quiet"
              small
              aria-label={`Remove ${line.name}`}
              onClick={onRemove}
            >
              Remove
            </Button>
          </ChangeForm>
        </div>
      </div>
    </li>
  );
}

/** Problems show here rather than as toasts, which an open drawer would cover. */
export function CartLines() {
  const { cart } = useCart();
  const [{ problem }, setOutcome] = useState<Outcome>({});
  const frame = useRef<HTMLDivElement>(null);
  // The pressed button goes with its line, and the keyboard's focus needs somewhere to stay.
  const keepFocus = () => frame.current?.focus({ preventScroll: true });

  return (
    <div ref={frame} className={styles.lines} tabIndex={-1}>
      {problem && <Callout tone="bad">{problem}</Callout>}
      {cart.withdrawn.length > 0 && (
        <Callout tone="warn">
          No longer sold, so taken out of your cart: {cart.withdrawn.join(", ")}.
        </Callout>
      )}
      {cart.lines.length === 0 ? (
        <EmptyState title="Your cart is empty">
          <ButtonLink to={ALL_PRODUCTS} variant="secondary">
            Continue shopping
          </ButtonLink>
        </EmptyState>
      ) : (
        <ul>
          {cart.lines.map((line) => (
            <Line key={line.variantId} line={line} onOutcome={setOutcome} onRemove={keepFocus} />
          ))}
        </ul>
      )}
    </div>
  );
}
