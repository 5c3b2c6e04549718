import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductForm } from "~/components/admin/products/product-form";
import { ProductPage } from "~/components/admin/products/product-page";
import { listCategories } from "~/domain/catalogue/categories";
import { pageTitle } from "~/lib/page-title";
import { editFormRules } from "~/lib/schemas/product-fields";
import { editFormOf, saveEditForm } from "~/web/back-office/product-form";
import { headingOf, productIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  return { product: headingOf(product), categories: listCategories(), ...editFormOf(product.id) };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return saveEditForm(request, productIn(params).id, admin.id);
}

export const meta = pageTitle("Edit Product");

export default function EditProduct() {
  const { product, ...form } = useLoaderData<typeof loader>();
  return (
    <ProductPage product={product}>
      <ProductForm {...form} rules={(sent) => editFormRules(sent, form.facts.has)} />
    </ProductPage>
  );
}
