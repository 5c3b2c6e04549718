import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { assignRider } from "~/domain/riders";
import { assignmentSchema } from "~/lib/schemas/payments";
import { requireOrder } from "~/web/back-office/guards";
import { parseOrRefuse, readForm } from "~/web/forms";
import { actThenReturn } from "~/web/notices";
import { seeOther } from "~/web/responses";

/** Someone whose session ended is sent here after logging in again. */
export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  return seeOther(`/admin/orders/${order.id}`);
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  const form = await readForm(args.request);
  return actThenReturn(`/admin/orders/${order.id}`, () => {
    assignRider(order.id, parseOrRefuse(form, assignmentSchema).riderId ?? null, actor.id);
    return "Rider saved";
  });
}
