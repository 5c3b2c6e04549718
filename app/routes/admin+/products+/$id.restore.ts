import type { ActionFunctionArgs } from "@remix-run/node";
import { restoreProduct } from "~/domain/catalogue/editing/details";
import { productIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export { toEditForm as loader } from "~/web/back-office/products";

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const { id } = productIn(params);
  return actThenReturn(`/admin/products/${id}/edit`, () => {
    restoreProduct(id, admin.id);
    return "Product restored";
  });
}
