import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { VariantRow } from "~/components/admin/products/variant-row";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { pageTitle } from "~/lib/page-title";
import { variantGridSchema } from "~/lib/schemas/product-form";
import { gridOf, headingOf, productIn } from "~/web/back-office/products";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { saveSentVariants } from "~/web/product-input";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  return { product: headingOf(product), ...gridOf(product) };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const { id } = productIn(params);
  return handleForm(await readForm(request), variantGridSchema, ({ variants, ledgerMark }) => {
    saveSentVariants(id, variants, { actorId: admin.id, ledgerMark });
    return redirectWithNotice(`/admin/products/${id}/variants`, "success", "Variants saved");
  });
}

export const meta = pageTitle("Variants");

export default function Variants() {
  const { product, variants, inherited, saleDates, ledgerMark } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: { variants, ledgerMark } });
  const field = fieldsOf(form);

  return (
    <ProductPage product={product}>
      <ShopForm form={form}>
        <HiddenField field={field("ledgerMark")} />
        <p className="small muted">
          An empty cell uses the product’s SKU, price or shared stock. Emptying a stock cell drops
          that count. Shoppers never see the cost.
          {saleDates && ` Discount prices are charged ${saleDates}.`}
        </p>
        <Panel>
          {variants.map(({ id, label }, index) => (
            <VariantRow
              key={id}
              label={label}
              inherited={inherited}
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
