import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import { formatNaira, type Kobo } from "~/lib/money";
import { ButtonLink } from "../ui/button";
import styles from "./discount-banner.module.css";

export function DiscountBanner({ percent, minimum }: { percent: number; minimum: Kobo }) {
  const orders = minimum > 0 ? `orders above ${formatNaira(minimum)}` : "every order";
  return (
    <section className={styles.banner} aria-label="Discount">
      <h2>{`${percent}% off ${orders}`}</h2>
      <p>No code needed. It comes off by itself at checkout.</p>
      <ButtonLink to={ALL_PRODUCTS}>Start shopping</ButtonLink>
    </section>
  );
}
