import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductForm } from "~/components/admin/products/product-form";
import { ProductPage } from "~/components/admin/products/product-page";
import { listCategories } from "~/domain/catalogue/categories";
import { variantsOf } from "~/domain/catalogue/variants";
import { pageTitle } from "~/lib/page-title";
import { editFormRules } from "~/lib/schemas/product-fields";
import { editFormSchema } from "~/lib/schemas/product-form";
import { formValuesOf, headingOf, productIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { editSentProduct } from "~/web/product-input";
import { handleUploadForm } from "~/web/uploads";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  const variants = variantsOf(product.id);
  return {
    product: headingOf(product),
    values: formValuesOf(product),
    categories: listCategories(),
    own: {
      price: variants.some(({ price }) => price !== null),
      stock: variants.some(({ stockItemId }) => stockItemId !== product.stockItemId),
    },
  };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const { id } = productIn(params);
  return handleUploadForm(request, editFormSchema, ({ ledgerMark, ...changes }) => {
    editSentProduct(id, changes, { actorId: admin.id, ledgerMark });
    const page = `/admin/products/${id}/edit`;
    return redirectWithNotice(page, "success", "Product updated successfully!");
  });
}

export const meta = pageTitle("Edit Product");

export default function EditProduct() {
  const { product, ...form } = useLoaderData<typeof loader>();
  return (
    <ProductPage product={product}>
      <ProductForm {...form} rules={editFormRules} />
    </ProductPage>
  );
}
