import type { ZodType } from "zod";
import { MOST_PICTURES, type Category } from "~/lib/catalogue/products";
import { fieldsOf } from "../../forms/field-at";
import { HiddenField } from "../../forms/field-group";
import { useShopForm } from "../../forms/use-shop-form";
import { useTouchedErrors } from "../../forms/use-touched-errors";
import { UploadForm } from "../media/upload-form";
import { Columns } from "../page";
import { ImageList, TwoImages } from "./image-panels";
import { OptionsPanel } from "./options-panel";
import {
  Details,
  Organise,
  PriceAndStock,
  Reviews,
  SearchListing,
  type OwnFigures,
} from "./panels";

interface Props {
  categories: Category[];
  rules: (form: FormData) => Record<string, ZodType>;
  /** Missing for a new product. */
  values?: { images: object[] } & Record<string, unknown>;
  own?: OwnFigures;
}

export function ProductForm({ categories, rules, values, own }: Props) {
  const [form] = useShopForm<Record<string, unknown>>({ defaultValue: values as object });
  const { field, listeners } = useTouchedErrors(fieldsOf(form), rules);

  return (
    <UploadForm
      form={form}
      submitLabel={values ? "Update Product" : "Create Product"}
      {...listeners}
    >
      {values && <HiddenField field={field("ledgerMark")} />}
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
        <PriceAndStock field={field} own={own} />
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
