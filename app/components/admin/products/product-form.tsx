import type { ZodType } from "zod";
import { MOST_PICTURES, type Category } from "~/lib/catalogue/products";
import { fieldsOf } from "../../forms/field-at";
import { EchoedField, HiddenField } from "../../forms/field-group";
import { useShopForm } from "../../forms/use-shop-form";
import { useTouchedErrors } from "../../forms/use-touched-errors";
import { UploadForm } from "../media/upload-form";
import { Columns } from "../page";
import { ImageList, TwoImages } from "./image-panels";
import { OptionsPanel } from "./options-panel";
import { Details, Organise, PriceAndStock, Reviews, SearchListing, type FormFacts } from "./panels";
import { VariantsQuestion } from "./variants-question";

interface Props {
  categories: Category[];
  rules: (form: FormData) => Record<string, ZodType>;
  /** Missing for a new product. */
  values?: { images: object[] } & Record<string, unknown>;
  facts?: FormFacts;
}

export function ProductForm({ categories, rules, values, facts }: Props) {
  const [form] = useShopForm<Record<string, unknown>>({ defaultValue: values as object });
  const { field, listeners } = useTouchedErrors(fieldsOf(form), rules);

  return (
    <UploadForm
      form={form}
      submitLabel={values ? "Update Product" : "Create Product"}
      {...listeners}
    >
      {values && <HiddenField field={field("ledgerMark")} />}
      {values && <EchoedField field={field("opened")} />}
      <VariantsQuestion />
      <Columns
        side={
          <>
            <Organise field={field} categories={categories} />
            <Reviews field={field} />
            <SearchListing field={field} />
          </>
        }
      >
        <Details field={field} />
        <PriceAndStock field={field} facts={facts} />
        <OptionsPanel field={field} />
        {values ? (
          <ImageList field={field} stored={values.images.length} most={MOST_PICTURES} />
        ) : (
          <TwoImages field={field} />
        )}
      </Columns>
    </UploadForm>
  );
}
