import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { VariantRow } from "~/components/admin/products/variant-row";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import type { FieldState } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { pageTitle } from "~/lib/page-title";
import { headingOf, productIn } from "~/web/back-office/products";
import { gridOf, saveGrid } from "~/web/back-office/variant-grid";
import { requirePermission } from "~/web/guards";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  return { product: headingOf(product), ...gridOf(product.id) };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return saveGrid(request, productIn(params).id, admin.id);
}

export const meta = pageTitle("Variants");

/** A refused form comes back with the rows that it had, even if the variants have changed since. */
function rowsAsOpened({ initialValue }: FieldState, variants: { id: number; label: string }[]) {
  const sent = Array.isArray(initialValue) ? (initialValue as { id?: string }[]) : [];
  return sent.map(
    (row) =>
      variants.find(({ id }) => String(id) === row?.id) ?? {
        id: row?.id,
        label: "No longer offered",
      },
  );
}

export default function Variants() {
  const { product, variants, inherited, pictures, saleDates, saleMark, ledgerMark } =
    useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: { variants, saleMark, ledgerMark } });
  const field = fieldsOf(form);
  const rows = rowsAsOpened(field("variants"), variants);

  return (
    <ProductPage product={product}>
      <ShopForm form={form}>
        <HiddenField field={field("ledgerMark")} />
        <HiddenField field={field("saleMark")} />
        <p className="small muted">
          An empty cell uses the product’s SKU, price or shared stock. A count that you type is
          taken out of the shared stock, and emptying the cell puts it back. Shoppers never see the
          cost.
          {saleDates && ` Discount prices are charged ${saleDates}.`}
        </p>
        <Panel>
          {rows.map(({ id, label }, index) => (
            <VariantRow
              key={id}
              label={label}
              inherited={inherited}
              pictures={variants.length > 1 ? pictures : []}
              field={(cell) => field(`variants[${index}].${cell}`)}
            />
          ))}
        </Panel>
        <div>
          <SubmitButton>Save variants</SubmitButton>
        </div>
      </ShopForm>
    </ProductPage>
  );
}
