import { Link } from "@remix-run/react";
import type { ListedCustomer } from "~/lib/customers/customer";
import { formatDate } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { plural } from "~/lib/text";
import styles from "./customers.module.css";

function Standing({ owing, orderCount, lastOrderAt }: ListedCustomer) {
  if (owing > 0) return <small className={styles.debt}>{`Owes ${formatNaira(owing)}`}</small>;
  if (lastOrderAt === null) return <small>No orders</small>;
  return <small>{`${plural(orderCount, "order")} · ${formatDate(lastOrderAt)}`}</small>;
}

function summaryOf({
  label,
  phone,
  handle,
  email,
  tags,
  refusedParcels,
  storeCredit,
}: ListedCustomer) {
  const reach = [phone, handle && `@${handle}`, email].find((one) => one && one !== label);
  const credit = storeCredit > 0 && `${formatNaira(storeCredit)} credit`;
  const refused = refusedParcels > 0 && `${refusedParcels} refused`;
  return [reach, refused, credit, ...tags].filter(Boolean).join(" · ");
}

interface Props {
  customers: ListedCustomer[];
  /** Where a row leads, if not to the customer's page. */
  to?: (id: number) => string;
}

export function CustomerRows({ customers, to = (id) => `/admin/customers/${id}` }: Props) {
  return (
    <ul className={styles.rows} aria-label="Customers">
      {customers.map((customer) => (
        <li key={customer.id}>
          <Link to={to(customer.id)} className={styles.row}>
            <strong>{customer.label}</strong>
            <span>
              <span className="visually-hidden">has spent </span>
              {formatNaira(customer.spend)}
            </span>
            <small>{summaryOf(customer)}</small>
            <Standing {...customer} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
