import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ProductFilters } from "~/components/admin/products/filters";
import { InventoryTable } from "~/components/admin/products/inventory-table";
import { SelectField } from "~/components/forms/fields";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listCategories } from "~/domain/catalogue/categories";
import { listBrands, listInventory } from "~/domain/catalogue/inventory";
import { PRODUCT_STATES } from "~/lib/catalogue/inventory";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { plural } from "~/lib/text";
import { inventoryFiltersIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const params = new URL(request.url).searchParams;
  const filters = inventoryFiltersIn(params);
  return {
    products: listInventory(filters, pagingFrom(params, 25)),
    choices: { categories: listCategories(), brands: listBrands() },
    isFiltered: Object.values(filters).some(Boolean),
  };
}

export const meta = pageTitle("Products");

export default function Products() {
  const { products, choices, isFiltered } = useLoaderData<typeof loader>();
  const add = (
    <>
      <ButtonLink small to="/admin/products/add">
        Add New Product
      </ButtonLink>
      <ButtonLink variant="secondary" small to="/admin/products/quick-add">
        Quick add
      </ButtonLink>
    </>
  );

  return (
    <AdminPage title="Products" actions={add}>
      <ProductFilters {...choices}>
        {(field) => (
          <SelectField field={field("status")} label="Status">
            <option value="">Not deleted</option>
            {Object.entries(PRODUCT_STATES).map(([state, words]) => (
              <option key={state} value={state}>
                {words}
              </option>
            ))}
          </SelectField>
        )}
      </ProductFilters>
      {products.total === 0 ? (
        <EmptyState
          title="No product found"
          text={isFiltered ? "Try fewer words or filters." : "Add your first one to start selling."}
        />
      ) : (
        <Panel>
          <InventoryTable products={products.items} total={products.total} />
          <p className="small muted">{plural(products.total, "product")}</p>
          <Pagination of={products} />
        </Panel>
      )}
    </AdminPage>
  );
}
