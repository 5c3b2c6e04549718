import type { ActionFunctionArgs } from "@remix-run/node";
import { restoreProduct } from "~/domain/catalogue/products";
import { productIn } from "~/web/admin-products";
import { requireAdmin } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export { toEditForm as loader } from "~/web/admin-products";

export async function action({ request, params }: ActionFunctionArgs) {
  await requireAdmin(request);
  const { id } = productIn(params);
  return actThenReturn(`/admin/products/${id}/edit`, () => {
    restoreProduct(id);
    return "Product restored";
  });
}
