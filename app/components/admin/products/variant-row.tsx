import type { FieldAt } from "../../forms/field-at";
import { HiddenField } from "../../forms/field-group";
import { Field } from "../../forms/fields";
import styles from "./products.module.css";

interface Props {
  label: string;
  field: FieldAt;
  /** The product's own figures, which an empty cell stands for. */
  inherited: { sku: string; price: string; stock: string };
}

export function VariantRow({ label, field, inherited }: Props) {
  return (
    <fieldset className={styles.variant}>
      <legend>{label}</legend>
      <HiddenField field={field("id")} />
      <div className={styles.cells}>
        <Field field={field("sku")} label="SKU" placeholder={inherited.sku} autoComplete="off" />
        <Field
          field={field("price")}
          label="Price"
          placeholder={inherited.price}
          inputMode="decimal"
        />
        <Field field={field("discountPrice")} label="Discount Price" inputMode="decimal" />
        <Field field={field("cost")} label="Cost" inputMode="decimal" />
        <Field
          field={field("stock")}
          label="Stock"
          placeholder={inherited.stock}
          inputMode="numeric"
        />
      </div>
    </fieldset>
  );
}
