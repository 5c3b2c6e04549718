import { Link } from "@remix-run/react";
import styles from "./steps.module.css";

const STEPS = [
  { name: "Cart", to: "/cart" },
  { name: "Delivery", to: "/checkout" },
  { name: "Payment", to: "" },
];

export function Steps({ current }: { current: "Delivery" | "Payment" }) {
  const position = STEPS.findIndex((step) => step.name === current);
  return (
    <nav aria-label="Checkout steps">
      <ol className={styles.steps}>
        {STEPS.map(({ name, to }, index) => (
          <li key={name} aria-current={index === position ? "step" : undefined}>
            {index < position ? <Link to={to}>{name}</Link> : name}
          </li>
        ))}
      </ol>
    </nav>
  );
}
