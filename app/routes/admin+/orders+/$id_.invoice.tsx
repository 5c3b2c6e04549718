import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Paper, PaperLines, PaperSums } from "~/components/admin/orders/paper";
import { Totals } from "~/components/orders/totals";
import { formatNaira } from "~/lib/money";
import { PAYMENT_METHODS } from "~/lib/orders";
import { pageTitle } from "~/lib/page-title";
import { loadPaper } from "~/web/back-office";

export const loader = (args: LoaderFunctionArgs) => loadPaper(args);

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ order }) => `Invoice #${order.number}`,
);

export default function Invoice() {
  const { order, shop } = useLoaderData<typeof loader>();
  const { paid, refunded, owing } = order.balance;
  return (
    <Paper title="Invoice" order={order} shop={shop}>
      <PaperLines
        lines={order.lines}
        columns={{
          Qty: (line) => line.quantity,
          Price: (line) => formatNaira(line.price),
          Amount: (line) => formatNaira(line.price * line.quantity),
        }}
      />
      <PaperSums>
        <Totals totals={order} />
        <div>
          {paid > 0 && (
            <p>{`${formatNaira(paid)} paid by ${PAYMENT_METHODS[order.paymentMethod]}`}</p>
          )}
          {refunded > 0 && <p>{`${formatNaira(refunded)} refunded`}</p>}
          {owing > 0 && <strong>{`${formatNaira(owing)} to pay`}</strong>}
        </div>
      </PaperSums>
    </Paper>
  );
}
