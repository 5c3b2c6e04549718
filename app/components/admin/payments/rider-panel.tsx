import { Form, Link } from "@remix-run/react";
import type { OrderDetail } from "~/lib/orders/order";
import type { Rider } from "~/lib/payments/payment";
import { SelectField } from "../../forms/fields";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";
import { May } from "../role";

export function RiderOptions({ riders }: { riders: Rider[] }) {
  return riders.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

export function RiderPanel({ order, riders }: { order: OrderDetail; riders: Rider[] }) {
  if (order.pickup) return null;
  if (riders.length === 0) {
    return order.paymentMethod === "on-delivery" ? (
      <May to="manage-money">
        <Panel title="Rider">
          <p className="small muted">
            <Link to="/admin/riders">Add your riders</Link> to follow the cash that they collect.
          </p>
        </Panel>
      </May>
    ) : null;
  }

  const field = { id: "rider", name: "riderId", initialValue: String(order.riderId ?? "") };
  return (
    <Panel title="Rider">
      <Form
        method="post"
        action={`/admin/orders/${order.id}/rider`}
        className="stack"
        preventScrollReset
      >
        <SelectField key={`${order.id}:${order.riderId}`} field={field} label="Carried by">
          <option value="">No rider</option>
          <RiderOptions riders={riders} />
        </SelectField>
        <div>
          <SubmitButton variant="secondary" small>
            Save rider
          </SubmitButton>
        </div>
      </Form>
    </Panel>
  );
}
