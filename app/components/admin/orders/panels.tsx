import { Form, Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { addressLines } from "~/lib/buying/address";
import { formatDate, formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { needsAddress, takesAnAddress } from "~/lib/orders/link";
import type { OrderDetail } from "~/lib/orders/order";
import { describeWaits } from "~/lib/orders/packing";
import { chatLink } from "~/lib/storefront";
import { Field, TextareaField } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { InstagramLink, RefusedParcels } from "../customers/parts";
import { Panel } from "../page";
import { May } from "../role";
import { CustomerNote } from "./customer-note";
import styles from "./panels.module.css";
import { StatusForm } from "./status-form";

interface Props {
  order: OrderDetail;
}

/** What must not be missed about an order, above everything else on its page. */
export function OrderAlerts({ order }: Props) {
  const { refundDue } = order.balance;
  // Money that is owing and a missing address have panels of their own.
  const waitsFor = order.waitsFor.filter((wait) => wait !== "payment" && wait !== "address");

  return (
    <>
      {order.archived && (
        <Callout>
          <Form method="post" className="cluster">
            This order has been deleted, and is left out of the list.
            <May to="manage-money">
              <SubmitButton variant="secondary" small name="intent" value="restore">
                Restore
              </SubmitButton>
            </May>
          </Form>
        </Callout>
      )}
      {order.status === "checkout" && (
        <Callout>This checkout has not become an order. Do not send anything.</Callout>
      )}
      {refundDue > 0 && (
        <Callout tone="bad">
          {`A refund of ${formatNaira(refundDue)} is due.`}
          <May to="manage-money">
            {" "}
            <Link to={`/admin/orders/${order.id}/refund`}>Send it back</Link>
          </May>
        </Callout>
      )}
      {order.moneyState === "delivery-to-settle" && (
        <Callout tone="warn">
          Delivery is still to settle. Add the address, or change the order and agree a fee.
        </Callout>
      )}
      {order.lacksState && order.status === "processing" && (
        <Callout tone="warn">
          The address has no state, so check the delivery fee.{" "}
          <Link to={`/admin/orders/${order.id}/change`}>Add the state</Link>
        </Callout>
      )}
      {order.customerNote && (
        <Callout>
          <CustomerNote note={order.customerNote} />
        </Callout>
      )}
      {waitsFor.length > 0 && (
        <Callout tone="warn">
          {`This order is not ready to ship. ${describeWaits({ ...order, waitsFor }).join(" ")} `}
          {order.status === "processing" && (
            <May to="cancel-orders">
              <Link to={`/admin/orders/${order.id}/cancel`}>Cancel it</Link> if it is not to go.
            </May>
          )}
        </Callout>
      )}
    </>
  );
}

export function ShippingPanel({ order, children }: Props & { children: ReactNode }) {
  const { courier, trackingNumber } = order;
  const [form, fields] = useShopForm({
    intent: "tracking",
    defaultValue: { courier, trackingNumber },
  });
  return (
    <Panel title="Shipping">
      <ShopForm form={form} preventScrollReset>
        <input type="hidden" name="intent" value="tracking" />
        <Field field={fields.courier} label="Courier" />
        <Field
          field={fields.trackingNumber}
          label="Tracking number"
          hint={order.email && "Save it before you ship, and the buyer's email includes it."}
        />
        <div>
          <SubmitButton variant="secondary" small>
            Save tracking
          </SubmitButton>
        </div>
      </ShopForm>
      {children}
    </Panel>
  );
}

export function StatusPanel({ order }: Props) {
  return (
    <Panel title="Status">
      <StatusForm order={order} />
    </Panel>
  );
}

export function CustomerPanel({ order }: Props) {
  const { customerName, email, phone, address, shippingMethod, estimatedDelivery } = order;
  const { customerId, handle, refusedParcels } = order;
  return (
    <Panel title="Customer">
      <RefusedParcels count={refusedParcels} />
      <div className={styles.contact}>
        <strong>{customerName}</strong>
        {email && <a href={`mailto:${email}`}>{email}</a>}
        {phone && <a href={`tel:${phone}`}>{phone}</a>}
        {phone && (
          <a href={chatLink(phone)} target="_blank" rel="noreferrer">
            Chat on WhatsApp
          </a>
        )}
        {handle && <InstagramLink handle={handle} />}
        {customerId !== null && (
          <Link to={`/admin/customers/${customerId}`}>Their record and orders</Link>
        )}
        {takesAnAddress(order) && (
          <Link to="address">{address ? "Correct the address" : "Add the address"}</Link>
        )}
      </div>
      <div className="small">
        <h3 className="eyebrow">{shippingMethod}</h3>
        {address && addressLines(address).map((line, index) => <p key={index}>{line}</p>)}
        <p className="muted">
          {needsAddress(order) ? "No address yet" : `Expected by ${formatDate(estimatedDelivery)}`}
        </p>
      </div>
      {order.source && <p className="small muted">{`Came from ${order.source}`}</p>}
      {order.marketingConsentAt !== null && (
        <p className="small muted">
          {`Agreed to news and offers on ${formatDateTime(order.marketingConsentAt)}`}
        </p>
      )}
    </Panel>
  );
}

export function HistoryPanel({ order }: Props) {
  const [form, fields] = useShopForm<{ note: string }>({ intent: "note" });
  return (
    <Panel title="History">
      <ShopForm form={form} preventScrollReset>
        <input type="hidden" name="intent" value="note" />
        <TextareaField
          field={fields.note}
          label="Note"
          hint="The buyer does not see notes."
          rows={2}
        />
        <div>
          <SubmitButton variant="secondary" small>
            Add note
          </SubmitButton>
        </div>
      </ShopForm>
      <ol className={styles.history}>
        {order.history.map(({ id, message, createdAt, actor }) => (
          <li key={id}>
            <p>{message}</p>
            <small className="muted">
              {[formatDateTime(createdAt), actor].filter(Boolean).join(" · ")}
            </small>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
