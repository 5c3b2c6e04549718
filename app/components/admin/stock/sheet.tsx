import type { ReactNode } from "react";
import type { SheetRow } from "~/lib/stock/sheet";
import type { FieldAt } from "../../forms/field-at";
import { Field, typed, type FieldState } from "../../forms/fields";
import styles from "./stock.module.css";

interface RowProps {
  row: SheetRow;
  field: FieldState;
  /** Beside the SKU. */
  notes: (string | false)[];
  children?: ReactNode;
}

/** A count's name and one number. */
export function SheetLine({ row, field, notes, children }: RowProps) {
  return (
    <li className={styles.row}>
      <Field
        field={field}
        label={
          <>
            {row.name} <small>{[row.sku, ...notes].filter(Boolean).join(" · ")}</small>
          </>
        }
        inputMode="numeric"
        enterKeyHint="next"
        autoComplete="off"
      />
      {children}
    </li>
  );
}

export function DeliveryDetails({ field, name }: { field: FieldAt; name: string }) {
  const fields = ["cost", "number", "expiresAt"].map(field);
  const label = (words: string) => (
    <>
      {words}
      <span className="visually-hidden">{` of ${name}`}</span>
    </>
  );
  return (
    <details
      className={styles.details}
      open={fields.some((one) => one.errors ?? typed(one))}
      suppressHydrationWarning
    >
      <summary>{label("Cost and batch")}</summary>
      <div>
        <Field
          field={field("cost")}
          label={label("Cost each")}
          inputMode="decimal"
          autoComplete="off"
        />
        <Field
          field={field("number")}
          label={label("Batch")}
          autoCapitalize="characters"
          autoComplete="off"
        />
        <Field
          field={field("expiresAt")}
          label={label("Expiry")}
          placeholder="06/2028"
          autoComplete="off"
        />
      </div>
    </details>
  );
}

export function SheetBar({ children }: { children: ReactNode }) {
  return <div className={styles.bar}>{children}</div>;
}
