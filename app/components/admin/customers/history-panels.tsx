import { Link } from "@remix-run/react";
import type { PastOrder } from "~/lib/customers/customer";
import { STORE_CREDIT_REASONS, type StoreCreditEntry } from "~/lib/customers/store-credit";
import { formatDate } from "~/lib/dates";
import { formatNaira, typedNaira, type Kobo } from "~/lib/money";
import { totalNow, type Order } from "~/lib/orders/order";
import type { Page } from "~/lib/paging";
import { fieldsOf } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { PaymentBadge, StatusBadge } from "../../orders/badges";
import { SubmitButton } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";
import { Pagination } from "../../ui/pagination";
import { Panel } from "../page";
import { May } from "../role";
import styles from "./customers.module.css";

const itemsIn = (lines: { name: string; quantity: number }[]) =>
  lines.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name)).join(", ");

export function OrdersPanel({ orders }: { orders: Page<Order> }) {
  return (
    <Panel title="Orders">
      {orders.total === 0 ? (
        <p className="small muted">None in this shop yet.</p>
      ) : (
        <ul className={styles.rows}>
          {orders.items.map((order) => (
            <li key={order.id}>
              <Link to={`/admin/orders/${order.id}`} className={styles.row}>
                <strong>{`#${order.number} · ${formatDate(order.date)}`}</strong>
                <span>{formatNaira(totalNow(order))}</span>
                <small>{itemsIn(order.lines)}</small>
                <span>
                  {order.balance.isPaid || order.status === "cancelled" ? (
                    <StatusBadge status={order.status} />
                  ) : (
                    <PaymentBadge order={order} />
                  )}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Pagination of={orders} inPlace />
    </Panel>
  );
}

function outcomeOf({ isCancelled, spend, total }: PastOrder): string {
  if (isCancelled) return "Cancelled";
  return spend === total ? "Paid" : `${formatNaira(spend)} paid and kept`;
}

export function PastOrdersPanel({ orders }: { orders: Page<PastOrder> }) {
  if (orders.total === 0) return null;
  return (
    <Panel title="Past orders, imported">
      <ul className={styles.rows}>
        {orders.items.map((order) => (
          <li key={order.id} className={styles.row}>
            <strong>{`#${order.number} · ${formatDate(order.placedAt)}`}</strong>
            <span>{formatNaira(order.total)}</span>
            <small>{itemsIn(order.lines)}</small>
            <small>{outcomeOf(order)}</small>
          </li>
        ))}
      </ul>
      <Pagination of={orders} inPlace parameter="past" />
    </Panel>
  );
}

export function CreditPanel({ balance, entries }: { balance: Kobo; entries: StoreCreditEntry[] }) {
  const [form] = useShopForm({ intent: "pay-back", defaultValue: { amount: typedNaira(balance) } });
  const wasRefused = form.status === "error";
  if (entries.length === 0) return null;
  return (
    <Panel title={`Store credit: ${formatNaira(balance)}`}>
      <ul className={styles.rows}>
        {entries.map(({ id, change, reason, order, createdAt }) => (
          <li key={id} className={styles.row}>
            <span>
              {STORE_CREDIT_REASONS[reason]}{" "}
              {order && <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>}
            </span>
            <span>{`${change > 0 ? "+" : ""}${formatNaira(change)}`}</span>
            <small>{formatDate(createdAt)}</small>
          </li>
        ))}
      </ul>
      {(balance > 0 || wasRefused) && (
        <May to="manage-money">
          <Disclosure title="Pay back" open={wasRefused}>
            <ShopForm form={form} preventScrollReset>
              <input type="hidden" name="intent" value="pay-back" />
              <input type="hidden" name="balanceSeen" value={balance} />
              <Field
                field={fieldsOf(form)("amount")}
                label="Amount (₦)"
                hint="Send the money yourself first. This only records it."
                inputMode="decimal"
              />
              <div>
                <SubmitButton variant="secondary" small>
                  Record as paid back
                </SubmitButton>
              </div>
            </ShopForm>
          </Disclosure>
        </May>
      )}
    </Panel>
  );
}
