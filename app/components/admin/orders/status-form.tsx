import { Form, useLocation } from "@remix-run/react";
import { PLACED_STATUSES, type Order } from "~/lib/orders/order";
import { capitalise } from "~/lib/text";
import { SubmitButton } from "../../ui/button";
import { useCan } from "../role";
import styles from "./status-form.module.css";

/** The status dropdown and its Delivered shortcut. Either one comes back to the page it is on. */
export function StatusForm({ order }: { order: Pick<Order, "id" | "number" | "status"> }) {
  const { id, number, status } = order;
  const { pathname, search, key } = useLocation();
  const mayCancel = useCan("cancel-orders");
  const statuses = PLACED_STATUSES.filter((one) => mayCancel || one !== "cancelled");
  const action = `/admin/orders/${id}?${new URLSearchParams({ back: pathname + search })}`;

  return (
    <Form method="post" action={action} className={styles.form} preventScrollReset>
      <input type="hidden" name="statusSeen" value={status} />
      <select key={key} name="status" defaultValue={status} aria-label={`Status of #${number}`}>
        {statuses.map((one) => (
          <option key={one} value={one}>
            {capitalise(one)}
          </option>
        ))}
      </select>
      <SubmitButton variant="secondary" small name="intent" value="status">
        Update
      </SubmitButton>
      {status !== "delivered" && (
        <SubmitButton variant="quiet" small name="intent" value="delivered">
          Delivered
        </SubmitButton>
      )}
    </Form>
  );
}
