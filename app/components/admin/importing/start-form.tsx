import { plural } from "~/lib/text";
import { fieldsOf } from "../../forms/field-at";
import { CheckboxField, Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";
import styles from "./importing.module.css";

interface Props {
  choices: { openingStock: number; withImages: boolean; setsStock: boolean };
  /** How many of the shop's products the file gives another count. */
  recounted: number;
  label: string;
  addsProducts: boolean;
  /** How many image addresses the file has. */
  images: number;
}

export function StartForm({ choices, label, addsProducts, images, recounted }: Props) {
  const [form] = useShopForm({ defaultValue: choices });
  const field = fieldsOf(form);
  return (
    <Panel>
      <ShopForm form={form}>
        <div className={styles.columns}>
          {addsProducts && (
            <Field
              field={field("openingStock")}
              label="Starting stock"
              hint="For new products that the file gives no count."
              inputMode="numeric"
            />
          )}
          {recounted > 0 && (
            <CheckboxField
              field={field("setsStock")}
              label={`Replace the stock of ${plural(recounted, "product")} already in the shop`}
              hint="Only if the file's counts are today's. An older file would put what has sold back on sale."
            />
          )}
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
