import type { ReactNode } from "react";
import type { Category } from "~/lib/catalogue/products";
import { SelectField, type FieldState } from "../../forms/fields";
import { FilterBar } from "../filter-bar";

interface Props {
  brands: string[];
  categories: Category[];
  children?: (field: (name: string) => FieldState) => ReactNode;
}

export function ProductFilters({ brands, categories, children }: Props) {
  return (
    <FilterBar search="Search name, SKU or barcode">
      {(field) => (
        <>
          <SelectField field={field("category")} label="Category">
            <option value="">All</option>
            {categories.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </SelectField>
          {brands.length > 0 && (
            <SelectField field={field("brand")} label="Brand">
              <option value="">All</option>
              {brands.map((brand) => (
                <option key={brand} value={brand}>
                  {brand}
                </option>
              ))}
            </SelectField>
          )}
          {children?.(field)}
        </>
      )}
    </FilterBar>
  );
}
