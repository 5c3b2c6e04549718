import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { Field, SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { listCategories } from "~/domain/catalogue/categories";
import { startBulkChange } from "~/domain/catalogue/editing/bulk";
import { productsMatching, productsAmong } from "~/domain/catalogue/inventory";
import { sha256 } from "~/domain/random";
import { BULK_ACTIONS, type BulkAction } from "~/lib/catalogue/bulk";
import { pageTitle } from "~/lib/page-title";
import { bulkSchema } from "~/lib/schemas/product-form";
import { plural } from "~/lib/text";
import { inventoryFiltersIn } from "~/web/back-office/products";
import { readForm, handleForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { changeInBulk } from "~/workflows/bulk-changes";

/** The action and the products that the list's form chose, which stay in the address. */
async function chosenIn(request: Request) {
  const params = new URL(request.url).searchParams;
  const filters = inventoryFiltersIn(params);
  const kept = [...params].filter(([name]) =>
    ["search", "category", "brand", "status"].includes(name),
  );
  const back = `/admin/products?${new URLSearchParams(kept)}`;

  const action = (Object.keys(BULK_ACTIONS) as BulkAction[]).find(
    (one) => one === params.get("action"),
  );
  const products = params.has("all")
    ? productsMatching(filters)
    : productsAmong(params.getAll("product").map(Number));
  if (!action || products.length === 0) {
    throw await redirectWithNotice(
      back,
      "error",
      action ? "Tick at least one product" : "Choose what to do",
    );
  }
  return {
    action,
    products,
    back,
    mark: sha256(String(products.map(({ id }) => id))).slice(0, 16),
  };
}

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const { products, ...chosen } = await chosenIn(request);
  const names = products.slice(0, 25).map(({ name }) => name);
  return { ...chosen, names, count: products.length, categories: listCategories() };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const form = await readForm(request);
  const { action, products, back, mark } = await chosenIn(request);
  if (form.get("mark") !== mark) {
    return redirectWithNotice(
      back,
      "warning",
      "Other products match now, so nothing was changed. Choose them again.",
    );
  }
  return handleForm(form, bulkSchema(action), async ({ value }) => {
    const ids = products.map(({ id }) => id);
    await changeInBulk(() => startBulkChange(ids, { action, value }, admin.id));
    const left = action === "publish" ? productsAmong(ids).filter(({ draft }) => draft).length : 0;
    const rest = left > 0 ? `. ${plural(left, "product")} with no price stayed in draft.` : "";
    return redirectWithNotice(
      back,
      "success",
      `${plural(ids.length - left, "product")} changed${rest}`,
    );
  });
}

export const meta = pageTitle("Change products");

export default function BulkChange() {
  const { action, names, count, back, mark, categories } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: { mark } });
  const field = fieldsOf(form);
  const more = count > names.length ? `, and ${count - names.length} more` : "";

  return (
    <AdminPage
      title={`${BULK_ACTIONS[action]}: ${plural(count, "product")}`}
      back={{ to: back, label: "Products" }}
      narrow
    >
      <Panel>
        <ShopForm form={form}>
          <HiddenField field={field("mark")} />
          <p className="small">{`${names.join(", ")}${more}.`}</p>
          {action === "delete" && (
            <p className="small muted">
              They leave the shop and stay on past orders. You can restore them later.
            </p>
          )}
          {action === "category" && (
            <SelectField field={field("value")} label="Category">
              {categories.map(({ slug, name }) => (
                <option key={slug} value={slug}>
                  {name}
                </option>
              ))}
              <option value="">None</option>
            </SelectField>
          )}
          {(action === "collect" || action === "uncollect") && (
            <Field field={field("value")} label="Collection" autoComplete="off" />
          )}
          {action === "lasts" && (
            <Field
              field={field("value")}
              label="Days that one lasts"
              hint="Buyers are listed under Refills as they run out. Empty lists no one."
              inputMode="numeric"
            />
          )}
          <div>
            <SubmitButton
              variant={action === "delete" ? "danger" : "primary"}
              busyLabel="Saving..."
            >
              {BULK_ACTIONS[action]}
            </SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
