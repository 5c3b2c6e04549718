import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { InventoryTable } from "~/components/admin/products/inventory-table";
import { Field, SelectField } from "~/components/forms/fields";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listCategories } from "~/domain/catalogue/categories";
import { listInventory } from "~/domain/catalogue/inventory";
import { PRODUCT_STATES, type ProductState } from "~/lib/catalogue/inventory";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { plural } from "~/lib/text";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const params = new URL(request.url).searchParams;
  const states = Object.keys(PRODUCT_STATES) as ProductState[];
  const filters = {
    search: params.get("search")?.trim(),
    category: params.get("category") ?? undefined,
    state: states.find((state) => state === params.get("status")),
  };
  return {
    products: listInventory(filters, pagingFrom(params, 25)),
    categories: listCategories(),
    isFiltered: Object.values(filters).some(Boolean),
  };
}

export const meta = pageTitle("Products");

export default function Products() {
  const { products, categories, isFiltered } = useLoaderData<typeof loader>();
  const add = (
    <ButtonLink small to="/admin/products/add">
      Add New Product
    </ButtonLink>
  );

  return (
    <AdminPage title="Products" actions={add}>
      <FilterBar>
        {(field) => (
          <>
            <Field field={field("search")} label="Search by name, SKU or brand" type="search" />
            <SelectField field={field("category")} label="Category">
              <option value="">All</option>
              {categories.map(({ slug, name }) => (
                <option key={slug} value={slug}>
                  {name}
                </option>
              ))}
            </SelectField>
            <SelectField field={field("status")} label="Status">
              <option value="">Not deleted</option>
              {Object.entries(PRODUCT_STATES).map(([state, words]) => (
                <option key={state} value={state}>
                  {words}
                </option>
              ))}
            </SelectField>
          </>
        )}
      </FilterBar>
      {products.total === 0 ? (
        <EmptyState
          title="No product found"
          text={isFiltered ? "Try fewer words or filters." : "Add your first one to start selling."}
        />
      ) : (
        <Panel title={plural(products.total, "product")}>
          <InventoryTable products={products.items} />
          <Pagination of={products} />
        </Panel>
      )}
    </AdminPage>
  );
}
