import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { deleteQuestion } from "~/components/account/order-history";
import { ConfirmPage } from "~/components/ui/confirm";
import { findPlacedOrder, hideOrder } from "~/domain/orders/my-orders";
import { pageTitle } from "~/lib/page-title";
import { requireUser } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const { number } = found(findPlacedOrder(user.id, params.id ?? ""), "No order details found");
  return { number };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const user = await requireUser(request);
  return actThenReturn("/my-orders", () => {
    hideOrder(user.id, params.id ?? "");
    return "Order deleted successfully!";
  });
}

export const meta = pageTitle("Delete order");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function DeleteOrder() {
  const { number } = useLoaderData<typeof loader>();
  return <ConfirmPage question={deleteQuestion(number)} back="/my-orders" />;
}
