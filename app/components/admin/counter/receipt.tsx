import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import { nameWithChoice } from "~/lib/catalogue/products";
import { nameOn } from "~/lib/customers/contacts";
import { formatDate, formatDateTime } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import { invoiceName, vatNote } from "~/lib/orders/invoice";
import { lineNotes, PAYMENT_METHODS, totalNow, type OrderDetail } from "~/lib/orders/order";
import type { Letterhead } from "../orders/paper";
import styles from "./receipt.module.css";

export const PAPER_WIDTHS = [58, 80] as const;

export type PaperWidth = (typeof PAPER_WIDTHS)[number];

/** What stays off the paper. */
export function ScreenOnly({ children }: { children: ReactNode }) {
  return <div className={clsx("stack", styles.tools)}>{children}</div>;
}

function Row({ label, amount, isTotal }: { label: string; amount: Kobo; isTotal?: boolean }) {
  if (amount === 0 && !isTotal) return null;
  return (
    <p className={clsx(styles.row, isTotal && styles.total)}>
      <span>{label}</span> <span>{formatNaira(amount)}</span>
    </p>
  );
}

export function describeOwing({ claimedAt, dueAt }: OrderDetail): string {
  if (claimedAt !== null && dueAt === null) return "Transfer awaited";
  return dueAt === null ? "Still to pay" : `To pay by ${formatDate(dueAt)}`;
}

interface Props {
  order: OrderDetail;
  shop: Letterhead & { taxId: string };
  change: Kobo;
  width: PaperWidth;
}

export function Receipt({ order, shop, change, width }: Props) {
  const { lines, balance, discount } = order;
  const paid = order.payments.filter(({ status }) => status === "paid");
  const firstCash = paid.find(({ method }) => method === "cash");
  const notes = (texts: (string | false | null | undefined)[]) =>
    texts.map((text, index) => text && <p key={index}>{text}</p>);

  return (
    <article className={clsx(styles.receipt, width === 58 && styles.narrow)} aria-label="Receipt">
      <div className={styles.centred}>
        <strong>{shop.name}</strong>
        {notes([shop.address, shop.phone, shop.taxId && `Tax ID ${shop.taxId}`])}
      </div>
      <div>
        {notes([`Order #${order.number}`, invoiceName(order), formatDateTime(order.date)])}
        {notes([nameOn(order), order.status === "cancelled" && "CANCELLED"])}
      </div>
      <div>
        {lines.map((line) => (
          <Fragment key={line.id}>
            {notes([nameWithChoice(line.name, line.choice), ...lineNotes(line)])}
            <Row
              label={`${line.quantity} × ${formatNaira(line.price)}`}
              amount={line.quantity * line.price}
            />
          </Fragment>
        ))}
      </div>
      <div>
        <Row label={`Discount (${order.discountLabel})`} amount={-discount} />
        <Row label="Delivery" amount={order.deliveryFee} />
        <Row label="Returned or refunded" amount={-order.credited} />
        <Row label="Total" amount={totalNow(order)} isTotal />
        {paid.map((payment) => (
          <Row
            key={payment.id}
            label={PAYMENT_METHODS[payment.method]}
            amount={payment.received + (payment === firstCash ? change : 0)}
          />
        ))}
        <Row label="Change" amount={change} />
        <Row label="Refunded" amount={balance.refunded - order.keptAsCredit} />
        <Row label="Kept as store credit" amount={order.keptAsCredit} />
        <Row label={describeOwing(order)} amount={balance.owing} />
        {notes([vatNote(totalNow(order), order.vatRate)])}
      </div>
      <p className={styles.centred}>Thank you</p>
    </article>
  );
}
