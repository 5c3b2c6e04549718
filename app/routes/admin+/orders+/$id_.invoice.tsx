import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { OrderSheet, PaperLines, PaperSums, PaperTools } from "~/components/admin/orders/paper";
import { Totals } from "~/components/orders/totals";
import { getSettings } from "~/domain/settings";
import { formatDate } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { creditName } from "~/lib/orders/credits";
import { invoiceName, vatNote } from "~/lib/orders/invoice";
import { describePayment, lineNotes, totalNow } from "~/lib/orders/order";
import { describeRefunded } from "~/lib/orders/standing";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { letterhead } from "~/web/back-office/letterhead";
import { notFound } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  if (order.status === "checkout") throw notFound("No order details found");
  return { order, shop: letterhead(), taxId: getSettings("vat").taxId };
}

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ order }) => `Invoice #${order.number}`,
);

export default function Invoice() {
  const { order, shop, taxId } = useLoaderData<typeof loader>();
  const { paid, owing } = order.balance;
  const credits = order.credits.filter(({ voidedAt }) => voidedAt === null);
  const vat = vatNote(totalNow(order), order.vatRate);

  return (
    <div className="stack">
      <PaperTools back={{ to: `/admin/orders/${order.id}`, label: "Back to the order" }} />
      <OrderSheet title={invoiceName(order)} order={order} shop={shop}>
        <PaperLines
          lines={order.lines}
          notesOn={lineNotes}
          columns={{
            Qty: (line) => line.quantity,
            Price: (line) => formatNaira(line.price),
            Amount: (line) => formatNaira(line.price * line.quantity),
          }}
        />
        <PaperSums>
          <Totals totals={order} />
          <div>
            {vat && <p>{vat}</p>}
            {order.revisedAt && (
              <p>{`Revised on ${formatDate(order.revisedAt)}. It replaces earlier copies.`}</p>
            )}
            {credits.map((credit) => (
              <p key={credit.id}>{`${creditName(credit)}: ${formatNaira(credit.amount)}`}</p>
            ))}
            {taxId && <p>{`Tax ID ${taxId}`}</p>}
            {paid > 0 && <p>{`${formatNaira(paid)} paid (${describePayment(order)})`}</p>}
            {order.balance.refunded > 0 && <p>{describeRefunded(order)}</p>}
            {owing > 0 && <strong>{`${formatNaira(owing)} to pay`}</strong>}
          </div>
        </PaperSums>
      </OrderSheet>
    </div>
  );
}
