import { Link } from "@remix-run/react";
import type { DeliveryRate } from "~/lib/storefront";
import { DeliveryRates } from "../shop/delivery-rates";
import { Icon } from "../ui/icon";
import styles from "./assurances.module.css";

/** The first few, and always the last: the default zone, which most addresses fall in. */
const MOST_RATES = 3;

/** What a customer wants to know before paying: when it comes, and whom to ask. */
export function Assurances({ rates, askLink }: { rates: DeliveryRate[]; askLink: string }) {
  return (
    <ul className={styles.assurances}>
      <li>
        <Icon name="van" />
        <div>
          <DeliveryRates
            rates={rates.filter((_, index) => index < MOST_RATES - 1 || index === rates.length - 1)}
          />
          {rates.length > MOST_RATES && <Link to="/delivery">All delivery fees and times</Link>}
        </div>
      </li>
      {askLink && (
        <li>
          <Icon name="chat" />
          <a href={askLink} target="_blank" rel="noreferrer">
            Ask on WhatsApp
          </a>
        </li>
      )}
    </ul>
  );
}
