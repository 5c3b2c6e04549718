import type { LoaderFunctionArgs } from "@remix-run/node";
import { findOrderDetail } from "~/domain/orders/detail";
import { findPaymentRecord } from "~/domain/payments/view";
import { can, type Permission } from "~/lib/permissions";
import { requirePermission } from "../guards";
import { found } from "../responses";
import { wayBack } from "./way-back";

/** Guards a route under /admin/orders/:id. What a payment cost the shop is kept from staff. */
export async function requireOrder(
  { request, params }: LoaderFunctionArgs,
  permission: Permission,
) {
  const actor = await requirePermission(request, permission);
  const order = found(findOrderDetail(params.id ?? ""), "No order details found");
  if (can(actor, "manage-money")) return { actor, order };

  const payments = order.payments.map((payment) => ({ ...payment, fee: 0 }));
  return { actor, order: { ...order, payments } };
}

/** Guards a route under /admin/payments/:id. */
export async function requirePayment({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-money");
  const payment = found(findPaymentRecord(Number(params.id)), "Payment not found");
  const home = payment.order ? `/admin/orders/${payment.order.id}` : "/admin/payments";
  return { admin, payment, back: wayBack(request, home) };
}
