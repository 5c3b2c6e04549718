import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage } from "~/components/admin/page";
import { ProductForm } from "~/components/admin/products/product-form";
import { BACK_TO_PRODUCTS } from "~/components/admin/products/product-page";
import { listCategories } from "~/domain/catalogue/categories";
import { justAdded } from "~/domain/catalogue/copies";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { addFormRules } from "~/lib/schemas/product-fields";
import { addFormSchema } from "~/lib/schemas/product-form";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { addSentProduct } from "~/web/product-input";
import { asRefusal } from "~/web/refusals";
import { handleUploadForm } from "~/web/uploads";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return { categories: listCategories() };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return handleUploadForm(request, addFormSchema, (product) => {
    try {
      if (!justAdded(product)) addSentProduct(product, admin.id);
    } catch (error) {
      const refusal = asRefusal(error);
      throw new Refusal(`Failed to create product: ${refusal.message}`, refusal);
    }
    return redirectWithNotice("/admin/products/add", "success", "Product created successfully!");
  });
}

export const meta = pageTitle("Add New Product");

export default function AddProduct() {
  const { categories } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Add New Product" back={BACK_TO_PRODUCTS}>
      <ProductForm categories={categories} rules={addFormRules} />
    </AdminPage>
  );
}
