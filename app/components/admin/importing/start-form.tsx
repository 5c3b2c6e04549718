import { plural } from "~/lib/text";
import { fieldsOf } from "../../forms/field-at";
import { CheckboxField, Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";
import styles from "./importing.module.css";

interface Props {
  choices: { openingStock: number; withImages: boolean };
  label: string;
  /** How many image addresses the file has. */
  images: number;
}

export function StartForm({ choices, label, images }: Props) {
  const [form] = useShopForm({ defaultValue: choices });
  const field = fieldsOf(form);
  return (
    <Panel>
      <ShopForm form={form}>
        <div className={styles.columns}>
          <Field
            field={field("openingStock")}
            label="Starting stock"
            hint="For new products that the file gives no count."
            inputMode="numeric"
          />
          {images > 0 && (
            <CheckboxField
              field={field("withImages")}
              label={`Download ${plural(images, "image")}`}
              hint="They arrive in the background, from public addresses only."
            />
          )}
        </div>
        <div>
          <SubmitButton busyLabel="Starting...">{label}</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}
