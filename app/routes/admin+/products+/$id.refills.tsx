import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { fieldsOf } from "~/components/forms/field-at";
import { EchoedField, HiddenField } from "~/components/forms/field-group";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { lastingOf, setLasting, type Lasting } from "~/domain/catalogue/editing/lasting";
import { pageTitle } from "~/lib/page-title";
import { lastingSchema } from "~/lib/schemas/product-form";
import { headingOf, productIn } from "~/web/back-office/products";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

/** The boxes of a form that lists these sizes, which may no longer be in the product's order. */
function daysFor(listed: unknown[], { days, sizes }: Lasting) {
  const own = listed.map(
    (size, at) => [`sizes[${at}].days`, sizes.find((one) => one.size === size)?.days] as const,
  );
  return { days, ...Object.fromEntries(own) };
}

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  const lasting = lastingOf(product.id);
  const { opened } = withOpened(
    daysFor(
      lasting.sizes.map(({ size }) => size),
      lasting,
    ),
  );
  return { product: headingOf(product), lasting: { ...lasting, opened } };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const { id } = productIn(params);
  const form = await readForm(request);
  const listed = [...form].flatMap(([name, size]) => (name.endsWith(".size") ? size : []));
  const clashes = keepOthersChanges(form, daysFor(listed, lastingOf(id)));
  return handleForm(
    form,
    lastingSchema,
    (lasting) => {
      setLasting(id, lasting, admin.id);
      return redirectWithNotice(`/admin/products/${id}/refills`, "success", "Days saved");
    },
    clashes,
  );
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
          <EchoedField field={field("opened")} />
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
