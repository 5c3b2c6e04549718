import { Link } from "@remix-run/react";
import type { Category } from "~/lib/catalogue/products";
import { METHODS } from "~/lib/catalogue/repricing";
import { plural } from "~/lib/text";
import type { FieldAt } from "../../forms/field-at";
import { Field, FieldRow, SelectField } from "../../forms/fields";
import { Panel } from "../page";
import { SaleDateFields } from "../products/panels";

interface ScopeProps {
  field: FieldAt;
  categories: Category[];
  brands: string[];
  /** Ids of the products that were ticked in the list. */
  chosen: string[];
}

export function Scope({ field, categories, brands, chosen }: ScopeProps) {
  if (chosen.length > 0) {
    return (
      <Panel title="Which products">
        {chosen.map((id) => (
          <input key={id} type="hidden" name="product" value={id} />
        ))}
        <p>
          The {plural(chosen.length, "product")} that you ticked.{" "}
          <Link to="/admin/reprice">Choose by category or brand instead</Link>
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="Which products">
      <FieldRow>
        <SelectField field={field("category")} label="Category">
          <option value="">All</option>
          {categories.map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField field={field("brand")} label="Brand">
          <option value="">All</option>
          {brands.map((brand) => (
            <option key={brand} value={brand}>
              {brand}
            </option>
          ))}
        </SelectField>
      </FieldRow>
      <p className="small muted">
        Or tick some in the <Link to="/admin/products">list of products</Link>.
      </p>
    </Panel>
  );
}

export function Change({ field }: { field: FieldAt }) {
  return (
    <Panel title="What changes">
      <FieldRow>
        <SelectField field={field("method")} label="Change">
          {Object.entries(METHODS).map(([method, words]) => (
            <option key={method} value={method}>
              {words}
            </option>
          ))}
        </SelectField>
        <Field
          field={field("figure")}
          label="Percent or amount"
          hint="Amounts are in Naira. A margin is a percent of the price."
          inputMode="decimal"
          autoComplete="off"
        />
      </FieldRow>
      <FieldRow>
        <SelectField field={field("target")} label="Use the result as">
          <option value="price">The regular price</option>
          <option value="sale">A sale price</option>
        </SelectField>
        <SelectField field={field("roundTo")} label="Round to">
          <option value="5000">₦50</option>
          <option value="10000">₦100</option>
          <option value="1">No rounding</option>
        </SelectField>
      </FieldRow>
      <SaleDateFields field={field} />
    </Panel>
  );
}
