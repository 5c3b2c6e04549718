import type { DeliveryChoices } from "~/lib/buying/checkout";
import { formatNaira } from "~/lib/money";
import { plural } from "~/lib/text";
import type { FieldState } from "../forms/fields";
import styles from "./checkout-form.module.css";

interface Props {
  field: FieldState;
  points: DeliveryChoices["pickupPoints"];
}

/** Delivery, or one of the shop's pickup points. */
export function DeliveryOptions({ field, points }: Props) {
  const options = [
    { value: "", name: "Deliver to me", detail: "The fee depends on where you are" },
    ...points.map(({ id, name, fee, days }) => ({
      value: String(id),
      name,
      detail: `Collect it yourself · ${fee === 0 ? "Free" : formatNaira(fee)} · ${
        days === 0 ? "Ready today" : `Ready in ${plural(days, "day")}`
      }`,
    })),
  ];
  const chosen = options.find(({ value }) => value === field.initialValue)?.value ?? "";

  return (
    <div id={field.id} className={styles.options} tabIndex={-1}>
      {options.map(({ value, name, detail }) => (
        <label key={value}>
          <input type="radio" name={field.name} value={value} defaultChecked={value === chosen} />
          {name}
          <small>{detail}</small>
        </label>
      ))}
    </div>
  );
}
