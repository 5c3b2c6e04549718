import { useRef } from "react";
import { MAX_LINE_QUANTITY } from "~/lib/buying/cart";
import { Icon } from "../ui/icon";
import styles from "../ui/stepper.module.css";

export function QuantityStepper({ initial }: { initial: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className={styles.stepper}>
      <button
        type="button"
        className="js-only"
        aria-label="One fewer"
        onClick={() => input.current?.stepDown()}
      >
        <Icon name="minus" size={16} />
      </button>
      <input
        ref={input}
        type="number"
        name="quantity"
        aria-label="Quantity"
        inputMode="numeric"
        min={1}
        max={MAX_LINE_QUANTITY}
        defaultValue={initial}
        required
      />
      <button
        type="button"
        className="js-only"
        aria-label="One more"
        onClick={() => input.current?.stepUp()}
      >
        <Icon name="plus" size={16} />
      </button>
    </div>
  );
}
