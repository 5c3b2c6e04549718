import type { LoaderFunctionArgs } from "@remix-run/node";
import { findOrderDetail } from "~/domain/orders/detail";
import { findPaymentRecord } from "~/domain/payments/view";
import { getSettings } from "~/domain/settings";
import { can, type Permission } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import { requirePermission } from "../guards";
import { redirectWithNotice } from "../notices";
import { found } from "../responses";

const ADMIN_PAGE = /^\/admin(\/[\w/-]*)?(\?[\w%&=+*.-]*)?$/;

/** The back-office page that a link or form asked to return to, such as a filtered list. */
export function wayBack(request: Request, otherwise: string): string {
  const asked = new URL(request.url).searchParams.get("back") ?? "";
  return ADMIN_PAGE.test(asked) ? asked : otherwise;
}

/**
 * For an action's `catch`. After a conflict, a form that is still filled in would invite one more
 * press, so the person goes to the page that shows what changed. Anything else is thrown on.
 */
export function leaveOnConflict(error: unknown, back: string) {
  if (!(error instanceof Refusal) || error.kind !== "conflict") throw error;
  return redirectWithNotice(back, "warning", error.message);
}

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

/** What heads an invoice or a packing slip. */
export function letterhead() {
  const { name, logo, address, phone, email } = getSettings("shop");
  return { name, logo, address, phone, email };
}
