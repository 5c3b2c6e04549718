import { Form, Link, useLocation, useSearchParams } from "@remix-run/react";
import { nameWithChoice } from "~/lib/catalogue/products";
import { formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { describeWaits, type Parcel } from "~/lib/orders/packing";
import type { Wait } from "~/lib/orders/standing";
import { Field, SelectField } from "../../forms/fields";
import { PaymentBadge } from "../../orders/badges";
import { Badge } from "../../ui/badge";
import { Button, SubmitButton } from "../../ui/button";
import { BatchFlag } from "../batches/stopped-batches";
import styles from "./packing.module.css";

function ParcelBadges({ parcel }: { parcel: Parcel }) {
  const { paymentMethod, balance, waitsFor, moneyState, claimedAt } = parcel;
  const collects = paymentMethod === "on-delivery" && balance.owing > 0;
  // The row says that there is no address, and a part payment's badge what is owing.
  const isSaid = (wait: Wait) =>
    wait === "address" || (wait === "payment" && moneyState === "part-paid" && !claimedAt);
  return (
    <>
      {parcel.parcel > 1 && <Badge tone="info">Replacement</Badge>}{" "}
      {collects ? (
        <Badge tone="info">{`Collect ${formatNaira(balance.owing)}`}</Badge>
      ) : (
        <PaymentBadge order={parcel} />
      )}{" "}
      {describeWaits({ ...parcel, waitsFor: waitsFor.filter((wait) => !isSaid(wait)) }).join(" ")}
    </>
  );
}

function placeOf({ pickup, shippingMethod, address }: Parcel): string {
  if (pickup) return `Pickup: ${shippingMethod}`;
  return address ? [address.city, address.state].filter(Boolean).join(", ") : "No address yet";
}

function Row({ parcel, ticked }: { parcel: Parcel; ticked: boolean }) {
  const { id, number, customerName, date, lines } = parcel;
  return (
    <li className={styles.parcel}>
      <label className={styles.tick}>
        <input type="checkbox" name="order" value={id} defaultChecked={ticked} />
        <span className="visually-hidden">{`Tick #${number}`}</span>
      </label>
      <div>
        <p>
          <Link to={`/admin/orders/${id}`}>{`#${number}`}</Link> <strong>{customerName}</strong>
        </p>
        <p className="muted">{`${placeOf(parcel)} · ${formatDateTime(date)}`}</p>
      </div>
      <ul>
        {lines.map(({ id, name, choice, quantity, batches }) => (
          <li key={id}>
            {`${quantity} × ${nameWithChoice(name, choice)}`}
            {batches.length > 0 && (
              <>
                {" · "}
                <Link to={`/admin/orders/${parcel.id}/batches?back=/admin/packing`}>
                  {`Batch ${batches.map((batch) => batch.number).join(", ")}`}
                </Link>
              </>
            )}
          </li>
        ))}
      </ul>
      <p>
        <ParcelBadges parcel={parcel} /> <BatchFlag order={parcel} />
      </p>
    </li>
  );
}

interface Props {
  parcels: Parcel[];
  riders: { id: number; name: string }[];
  payProblem?: string;
}

/** The ticks and the rider travel in the address, so they are still there after a trip to the printer. */
export function QueueForm({ parcels, riders, payProblem }: Props) {
  const { key } = useLocation();
  const [params] = useSearchParams();
  const tick = params.get("tick");
  const ticked = tick
    ? parcels.flatMap(({ id }) => (tick === "all" ? id : []))
    : params.getAll("order");
  const allTicked = parcels.every(({ id }) => ticked.includes(id));
  const rider = { id: "rider", name: "rider", initialValue: params.get("rider") };
  const errors = payProblem ? [payProblem] : undefined;
  const paid = { id: "paid", name: "paid", initialValue: params.get("paid"), errors };

  const print = (path: string, label: string) => (
    <Button type="submit" variant="secondary" small formMethod="get" formAction={path}>
      {label}
    </Button>
  );
  return (
    <Form key={key} method="post" className="stack">
      {/* Enter presses a form's first button, which would otherwise tick every order. */}
      <button className="visually-hidden" disabled aria-hidden />
      <input type="hidden" name="queue" value={params.get("queue") ?? "ready"} />
      {params.has("page") && <input type="hidden" name="page" value={params.get("page") ?? ""} />}
      <div className="cluster">
        <Button
          type="submit"
          variant="secondary"
          small
          formMethod="get"
          name="tick"
          value={allTicked ? "none" : "all"}
        >
          {allTicked ? "Tick none" : "Tick all"}
        </Button>
        {print("/admin/packing/pick-list", "Pick list")}
        {print("/admin/packing/slips", "Slips")}
      </div>
      <ul>
        {parcels.map((parcel) => (
          <Row key={parcel.id} parcel={parcel} ticked={ticked.includes(parcel.id)} />
        ))}
      </ul>
      <div className={styles.dispatch}>
        {riders.length > 0 && (
          <SelectField field={rider} label="Give them to a rider">
            <option value="">No rider</option>
            {riders.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <Field
          field={paid}
          label="Your cost for each (₦, optional)"
          inputMode="decimal"
          autoComplete="off"
        />
        <SubmitButton>Ship the ticked orders</SubmitButton>
      </div>
    </Form>
  );
}
