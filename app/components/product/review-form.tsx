import { SWATCHES } from "~/lib/catalogue/products";
import { capitalise, plural } from "~/lib/text";
import { fieldsOf } from "../forms/field-at";
import { Field, SelectField, TextareaField } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { SubmitButton } from "../ui/button";

const VERDICTS = ["I love it", "I like it", "It is all right", "I do not like it", "It is bad"];

export function ReviewForm({ draft }: { draft: Record<string, string> }) {
  const [form] = useShopForm({ defaultValue: draft });
  const field = fieldsOf(form);
  return (
    <ShopForm form={form}>
      <SelectField field={field("rating")} label="Stars">
        <option value="">Choose</option>
        {VERDICTS.map((verdict, index) => (
          <option key={verdict} value={5 - index}>
            {`${plural(5 - index, "star")}: ${verdict}`}
          </option>
        ))}
      </SelectField>
      <TextareaField field={field("body")} label="Your review" hint="Optional." rows={5} />
      <SelectField
        field={field("skinColour")}
        label="Your skin colour"
        hint="Optional. It is shown, so that shoppers with skin like yours can find your review."
      >
        <option value="">Do not say</option>
        {Object.keys(SWATCHES).map((colour) => (
          <option key={colour} value={colour}>
            {capitalise(colour)}
          </option>
        ))}
      </SelectField>
      <Field field={field("author")} label="Name to show" autoComplete="given-name" />
      <SubmitButton>Publish review</SubmitButton>
    </ShopForm>
  );
}
