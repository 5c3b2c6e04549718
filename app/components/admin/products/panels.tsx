import { LOW_STOCK } from "~/lib/catalogue/inventory";
import type { Category } from "~/lib/catalogue/products";
import { plural } from "~/lib/text";
import type { FieldAt } from "../../forms/field-at";
import { CheckboxField, Field, FieldRow, SelectField, TextareaField } from "../../forms/fields";
import { Callout } from "../../ui/callout";
import { MARKDOWN_HINT } from "../markdown-hint";
import { Panel } from "../page";

interface Props {
  field: FieldAt;
}

export function Details({ field }: Props) {
  return (
    <Panel title="Details">
      <Field field={field("name")} label="Name" autoComplete="off" />
      <TextareaField
        field={field("description")}
        label="Description"
        hint={MARKDOWN_HINT}
        rows={5}
      />
      <FieldRow>
        <TextareaField field={field("ingredients")} label="Ingredients" rows={3} />
        <TextareaField field={field("directions")} label="Directions" rows={3} />
      </FieldRow>
      <Field
        field={field("nafdacNumber")}
        label="NAFDAC number"
        hint="Optional. It is shown as you type it; the shop does not check it."
        autoComplete="off"
      />
    </Panel>
  );
}

/** What the form does not show of a product that it edits. */
export interface FormFacts {
  hasOwnPrices: boolean;
  hasOwnCounts: boolean;
  /** "Count In Stock" stands for something: the shared count, or the only variant's. */
  hasOneCount: boolean;
  otherSales: number;
}

export function SaleDateFields({ field }: Props) {
  return (
    <FieldRow>
      <Field
        field={field("saleStartsAt")}
        label="First day of sale"
        hint="Empty starts it now."
        type="date"
      />
      <Field
        field={field("saleEndsAt")}
        label="Last day of sale"
        hint="Empty lets it run on."
        type="date"
      />
    </FieldRow>
  );
}

export function PriceAndStock({ field, facts }: Props & { facts?: FormFacts }) {
  return (
    <Panel title="Price and stock">
      {facts?.hasOwnPrices && (
        <Callout>Some variants have their own price, which you change under Variants.</Callout>
      )}
      <FieldRow>
        <Field field={field("price")} label="Price" hint="In Naira." inputMode="decimal" />
        <Field
          field={field("discountPrice")}
          label="Discount Price"
          hint="What is charged during a sale."
          inputMode="decimal"
        />
      </FieldRow>
      <SaleDateFields field={field} />
      {facts && facts.otherSales > 0 && (
        <Callout>{`It has ${plural(facts.otherSales, "more sale")}, listed under Prices.`}</Callout>
      )}
      {facts?.hasOneCount === false && (
        <Callout>Every variant has a count of its own, which you change under Variants.</Callout>
      )}
      <FieldRow>
        {facts?.hasOneCount !== false && (
          <Field
            field={field("countInStock")}
            label="Count In Stock"
            hint={facts?.hasOwnCounts && "Leaves out variants that have their own count."}
            inputMode="numeric"
          />
        )}
        <Field
          field={field("lowStock")}
          label="Low-stock level"
          placeholder={String(LOW_STOCK)}
          hint="You are told when a count is this low."
          inputMode="numeric"
        />
        <Field field={field("sku")} label="SKU" autoComplete="off" />
      </FieldRow>
    </Panel>
  );
}

export function Organise({ field, categories }: Props & { categories: Category[] }) {
  return (
    <Panel title="In the shop">
      <SelectField field={field("category")} label="Category">
        <option value="">None chosen</option>
        {categories.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
      <Field field={field("brand")} label="Brand" />
      <Field field={field("collections")} label="Collections" hint="Separate them with commas." />
      <Field field={field("gender")} label="Gender" list="genders" />
      <datalist id="genders">
        <option value="women" />
        <option value="men" />
        <option value="unisex" />
      </datalist>
      <CheckboxField field={field("draft")} label="Draft" hint="Shoppers cannot see a draft." />
    </Panel>
  );
}

export function Reviews({ field }: Props) {
  return (
    <Panel title="Stars">
      <p className="small muted">Shown until a buyer reviews the product.</p>
      <Field field={field("rating")} label="Rating" hint="From 0 to 5." inputMode="decimal" />
      <Field field={field("numReviews")} label="Num Reviews" inputMode="numeric" />
    </Panel>
  );
}

export function SearchListing({ field }: Props) {
  return (
    <Panel title="Search engines">
      <Field field={field("metaTitle")} label="Meta Title" />
      <TextareaField field={field("metaDescription")} label="Meta Description" rows={3} />
      <Field field={field("metaKeywords")} label="Meta Keywords" />
    </Panel>
  );
}
