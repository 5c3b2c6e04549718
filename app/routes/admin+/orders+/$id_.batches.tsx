import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { RepackForm } from "~/components/admin/batches/repack-form";
import { AdminPage } from "~/components/admin/page";
import { EmptyState } from "~/components/ui/empty-state";
import { linesToPack, repack } from "~/domain/batches/repack";
import { pageTitle } from "~/lib/page-title";
import { repackSchema } from "~/lib/schemas/batches";
import { requireOrder } from "~/web/back-office/guards";
import { wayBack } from "~/web/back-office/way-back";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  return {
    back: { to: `/admin/orders/${order.id}`, label: `Order #${order.number}` },
    lines: linesToPack(order.id),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  return handleForm(await readForm(args.request), repackSchema, ({ lines }) => {
    const packed = lines.map(({ id, portions }) => ({
      id,
      portions: portions.map(({ batchId = null, quantity }) => ({ batchId, quantity })),
    }));
    repack(order.id, packed, actor.id);
    const back = wayBack(args.request, `/admin/orders/${order.id}`);
    return redirectWithNotice(back, "success", "Batches saved");
  });
}

export const meta = pageTitle("Correct batches");

export default function CorrectBatches() {
  const { back, lines } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Correct batches" back={back} narrow>
      {lines.length === 0 ? (
        <EmptyState title="Nothing to correct" text="No item waiting to ship has batches." />
      ) : (
        <RepackForm lines={lines} />
      )}
    </AdminPage>
  );
}
