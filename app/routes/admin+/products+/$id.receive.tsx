import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { DeliveryForm } from "~/components/admin/batches/forms";
import { AdminPage, Panel } from "~/components/admin/page";
import { receiveBatch } from "~/domain/batches/receive";
import { getBatch } from "~/domain/batches/records";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { ledgerMark } from "~/domain/stock/counts";
import { stockByBatch } from "~/domain/stock/ledger";
import { pageTitle } from "~/lib/page-title";
import { deliverySchema } from "~/lib/schemas/batches";
import { bestBefore } from "~/lib/stock/batches";
import { chosenItem, productIn } from "~/web/back-office/products";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

async function requireItem({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  const item = chosenItem(request, stockItemsOf(product));
  return { admin, product, item, back: `/admin/products/${product.id}/stock?item=${item.id}` };
}

export async function loader(args: LoaderFunctionArgs) {
  const { product, item, back } = await requireItem(args);
  return {
    back: { to: back, label: product.name },
    label: item.label,
    unbatched: stockByBatch(item.id).unbatched.quantity,
    ledgerMark: ledgerMark(),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, product, item, back } = await requireItem(args);
  return handleForm(await readForm(args.request), deliverySchema, ({ ledgerMark, ...typed }) => {
    const delivery = { ...typed, productId: product.id, stockItemId: item.id };
    const batch = getBatch(receiveBatch(delivery, { actorId: admin.id, ledgerMark }));
    const news = `Batch ${batch.number} received, best before ${bestBefore(batch.expiresAt)}`;
    return redirectWithNotice(back, "success", news);
  });
}

export const meta = pageTitle("Receive a batch");

export default function Receive() {
  const { back, label, ...form } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Receive a batch" back={back} narrow>
      <Panel title={label}>
        <DeliveryForm {...form} />
      </Panel>
    </AdminPage>
  );
}
