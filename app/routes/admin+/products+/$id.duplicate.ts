import type { ActionFunctionArgs } from "@remix-run/node";
import { duplicateProduct } from "~/domain/catalogue/copies";
import { productIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export { toEditForm as loader } from "~/web/back-office/products";

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const copyId = duplicateProduct(productIn(params).id, admin.id);
  const message = "Copied as a draft. Give it a SKU and stock.";
  return redirectWithNotice(`/admin/products/${copyId}/edit`, "success", message);
}
