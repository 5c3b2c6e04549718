import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { lastingOf, setLasting } from "~/domain/catalogue/editing/lasting";
import { pageTitle } from "~/lib/page-title";
import { lastingSchema } from "~/lib/schemas/product-form";
import { headingOf, productIn } from "~/web/back-office/products";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  return { product: headingOf(product), lasting: lastingOf(product.id) };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const { id } = productIn(params);
  return handleForm(await readForm(request), lastingSchema, (lasting) => {
    setLasting(id, lasting, admin.id);
    return redirectWithNotice(`/admin/products/${id}/refills`, "success", "Days saved");
  });
}

export const meta = pageTitle("Refills");

export default function ProductRefills() {
  const { product, lasting } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: lasting });
  const field = fieldsOf(form);
  return (
    <ProductPage product={product}>
      <Panel title="How long it lasts">
        <p className="small muted">
          Its buyers are listed under <Link to="/admin/refills">Refills</Link> as they run out. With
          no days, no one is listed.
        </p>
        <ShopForm form={form}>
          <FieldRow>
            <Field
              field={field("days")}
              label="Days that one lasts"
              hint={lasting.sizes.length > 0 && "For any below that you leave empty."}
              inputMode="numeric"
            />
          </FieldRow>
          <FieldRow>
            {lasting.sizes.map(({ size }, at) => (
              <div key={size}>
                <HiddenField field={field(`sizes[${at}].size`)} />
                <Field
                  field={field(`sizes[${at}].days`)}
                  label={`Days for ${size}`}
                  inputMode="numeric"
                />
              </div>
            ))}
          </FieldRow>
          <div>
            <SubmitButton>Save days</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </ProductPage>
  );
}
