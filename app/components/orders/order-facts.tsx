import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { needsAddress } from "~/lib/orders/link";
import { describePayment, destinationOf, type Order } from "~/lib/orders/order";
import { describeRefunded } from "~/lib/orders/standing";
import styles from "./order-facts.module.css";

function Fact({ name, lines }: { name: string; lines: ReactNode[] }) {
  const known = lines.filter(Boolean);
  if (known.length === 0) return null;
  return (
    <div>
      <dt className="eyebrow">{name}</dt>
      {known.map((line, index) => (
        <dd key={index}>{line}</dd>
      ))}
    </div>
  );
}

/** Where an order goes, how, and how it is paid for. */
export function OrderFacts({ order }: { order: Order }) {
  const { status, pickup, courier, trackingNumber } = order;
  const destination = destinationOf(order);
  const isAwaited = status !== "delivered" && status !== "cancelled" && !needsAddress(order);
  return (
    <dl className={styles.facts}>
      <Fact name={destination.heading} lines={destination.lines} />
      <Fact
        name="Shipping method"
        lines={[
          pickup ? "Pickup" : order.shippingMethod,
          courier && `Courier: ${courier}`,
          trackingNumber && `Tracking number: ${trackingNumber}`,
        ]}
      />
      <Fact name="Your note" lines={order.customerNote?.split("\n") ?? []} />
      <Fact name="Order date" lines={[status !== "checkout" && formatDate(order.date)]} />
      <Fact
        name={pickup ? "Ready by" : "Estimated delivery"}
        lines={[isAwaited && formatDate(order.estimatedDelivery)]}
      />
      <Fact
        name="Payment method"
        lines={status === "checkout" ? [] : [describePayment(order), describeRefunded(order)]}
      />
    </dl>
  );
}
