import { Link } from "@remix-run/react";
import type { FoundCustomer } from "~/lib/customers/customer";
import { formatNaira } from "~/lib/money";
import type { CustomerChoice, KnownCustomer } from "~/lib/orders/entry";
import { plural } from "~/lib/text";
import type { FieldAt } from "../../forms/field-at";
import { Field, FieldRow } from "../../forms/fields";
import { Badge } from "../../ui/badge";
import styles from "./items.module.css";
import { RedrawButton } from "./live-form";

function summaryOf({ label, phone, handle, email, orderCount }: FoundCustomer): string {
  const contacts = [phone, handle && `@${handle}`, !phone && !handle && email];
  const shown = contacts.filter((contact) => contact && contact !== label);
  return [...shown, plural(orderCount, "order")].join(" · ");
}

function Found({ customers }: { customers: FoundCustomer[] }) {
  if (customers.length === 0)
    return <p role="status">No customer found. Type their details below.</p>;
  return (
    <ul>
      {customers.map((customer) => (
        <li key={customer.id}>
          <button
            type="submit"
            formMethod="get"
            name="pickCustomer"
            value={customer.id}
            className={styles.person}
          >
            <strong>{customer.label}</strong> <span className="muted">{summaryOf(customer)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Card({ customer, isPicked }: { customer: KnownCustomer; isPicked: boolean }) {
  const { id, label, note, storeCredit, discountPercent, daysToPay, owing } = customer;
  const { refusedParcels } = customer;
  return (
    <div className={styles.card}>
      <div className={styles.subtotal}>
        <p>
          <Link to={`/admin/customers/${id}`}>
            <strong>{label}</strong>
          </Link>
          <br />
          <span className="muted">{summaryOf(customer)}</span>
        </p>
        {isPicked && (
          <RedrawButton variant="quiet" name="pickCustomer" value="">
            Someone else
          </RedrawButton>
        )}
      </div>
      <p className="cluster">
        {storeCredit > 0 && <Badge tone="good">{`${formatNaira(storeCredit)} store credit`}</Badge>}
        {Boolean(discountPercent) && <Badge tone="info">{`${discountPercent}% off`}</Badge>}
        {daysToPay ? <Badge tone="info">{`${plural(daysToPay, "day")} to pay`}</Badge> : null}
        {owing > 0 && <Badge tone="warn">{`Owes ${formatNaira(owing)}`}</Badge>}
        {refusedParcels > 0 && (
          <Badge tone="bad">{`Refused ${plural(refusedParcels, "parcel")}`}</Badge>
        )}
      </p>
      {note && <p>{note}</p>}
    </div>
  );
}

export function CustomerPicker({ field, choice }: { field: FieldAt; choice: CustomerChoice }) {
  const { known, isPicked, found } = choice;
  return (
    <>
      {isPicked ? (
        <input type="hidden" name="customer" value={known?.id} />
      ) : (
        <div className={styles.search}>
          <Field
            field={field("who")}
            label="Find a customer"
            placeholder="A few letters or digits"
            type="search"
            autoComplete="off"
          />
          <RedrawButton name="find">Find</RedrawButton>
        </div>
      )}
      {found && <Found customers={found} />}
      {known && <Card customer={known} isPicked={isPicked} />}
    </>
  );
}

/** Someone else's details, so the browser is asked not to fill in its owner's. */
export function ContactFields({ field }: { field: FieldAt }) {
  return (
    <FieldRow>
      <Field field={field("phone")} label="Phone" type="tel" autoComplete="off" />
      <Field
        field={field("handle")}
        label="Or Instagram handle"
        autoCapitalize="none"
        autoComplete="off"
      />
      <Field field={field("name")} label="Name (optional)" autoComplete="off" />
    </FieldRow>
  );
}
