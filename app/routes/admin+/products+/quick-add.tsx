import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Picker } from "~/components/admin/media/picker";
import { UploadForm } from "~/components/admin/media/upload-form";
import { AdminPage, Panel } from "~/components/admin/page";
import { BACK_TO_PRODUCTS } from "~/components/admin/products/product-page";
import { fieldsOf } from "~/components/forms/field-at";
import { Field, FieldRow } from "~/components/forms/fields";
import { useShopForm } from "~/components/forms/use-shop-form";
import { justAdded } from "~/domain/catalogue/copies";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { quickAddSchema } from "~/lib/schemas/product-form";
import { IMAGE_ADVICE } from "~/lib/uploads";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { addSentProduct } from "~/web/product-input";
import { handleUploadForm } from "~/web/uploads";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return null;
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return handleUploadForm(request, quickAddSchema, ({ image, ...product }) => {
    const { name, price, countInStock } = product;
    const images = image ? [{ url: image }] : [];
    if (!justAdded({ name, price, sku: "" })) addSentProduct({ ...product, images }, admin.id);
    const stock = countInStock === 0 ? "It shows as sold out until you give it a count." : "";
    return redirectWithNotice(
      "/admin/products/quick-add",
      "success",
      `${name} added at ${formatNaira(price)}. ${stock}`.trim(),
    );
  });
}

export const meta = pageTitle("Quick add");

export default function QuickAdd() {
  const [form] = useShopForm();
  const field = fieldsOf(form);
  return (
    <AdminPage title="Quick add" back={BACK_TO_PRODUCTS} narrow>
      <UploadForm form={form} submitLabel="Add the product">
        <Panel>
          <Field field={field("name")} label="Name" autoComplete="off" />
          <FieldRow>
            <Field
              field={field("price")}
              label="Price"
              hint="In Naira."
              inputMode="decimal"
              autoComplete="off"
            />
            <Field
              field={field("countInStock")}
              label="Count (optional)"
              inputMode="numeric"
              autoComplete="off"
            />
          </FieldRow>
          <Picker
            kind="image"
            field={field("image")}
            noun="a photo (optional)"
            hint={IMAGE_ADVICE}
          />
        </Panel>
      </UploadForm>
    </AdminPage>
  );
}
