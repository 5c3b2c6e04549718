import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { pageTitle } from "~/lib/page-title";
import { backToList } from "~/web/back-office/last-list";
import { productIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return { name: productIn(params).name };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const { id } = productIn(params);
  return actThenReturn(await backToList(request, "/admin/products"), () => {
    archiveProduct(id, admin.id);
    return "Product deleted successfully!";
  });
}

export const meta = pageTitle("Delete product");

export default function DeleteProduct() {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Delete ${name}?`}
      text="It leaves the shop and stays on past orders. You can restore it later."
      back="/admin/products"
    />
  );
}
