import type { Picture } from "~/lib/media";
import type { FieldAt } from "../../forms/field-at";
import { EchoedField, HiddenField } from "../../forms/field-group";
import { Field, SelectField, typed } from "../../forms/fields";
import styles from "./products.module.css";

interface Props {
  label: string;
  field: FieldAt;
  /** The product's own figures, which an empty cell stands for. */
  inherited: { sku: string; price: string; discountPrice: string; stock: string };
  pictures: Picture[];
}

export function VariantRow({ label, field, inherited, pictures }: Props) {
  return (
    <fieldset className={styles.variant}>
      <legend>{label}</legend>
      <HiddenField field={field("id")} />
      <EchoedField field={field("opened")} />
      <div className={styles.cells}>
        <Field field={field("sku")} label="SKU" placeholder={inherited.sku} autoComplete="off" />
        <Field
          field={field("price")}
          label="Price"
          placeholder={inherited.price}
          inputMode="decimal"
        />
        <Field
          field={field("discountPrice")}
          label="Discount Price"
          placeholder={typed(field("price")) ? undefined : inherited.discountPrice}
          inputMode="decimal"
        />
        <Field field={field("cost")} label="Cost" inputMode="decimal" />
        <Field
          field={field("stock")}
          label="Stock"
          placeholder={inherited.stock}
          inputMode="numeric"
        />
        <Field field={field("barcode")} label="Barcode" inputMode="numeric" autoComplete="off" />
        {pictures.length > 1 && (
          <SelectField field={field("pictureKey")} label="Picture">
            <option value="">The first</option>
            {pictures.map(({ key }, index) => (
              <option key={index} value={key}>{`Image ${index + 1}`}</option>
            ))}
          </SelectField>
        )}
      </div>
    </fieldset>
  );
}
