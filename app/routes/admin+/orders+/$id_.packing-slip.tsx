import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Paper, PaperLines } from "~/components/admin/orders/paper";
import { sum } from "~/lib/money";
import type { OrderLine } from "~/lib/orders";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { loadPaper } from "~/web/back-office";

export const loader = (args: LoaderFunctionArgs) => loadPaper(args);

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ order }) => `Packing slip #${order.number}`,
);

export default function PackingSlip() {
  const { order, shop } = useLoaderData<typeof loader>();
  const toPack = (line: OrderLine) => order.unitsKept[line.id] ?? line.quantity;
  const units = sum(order.lines.map(toPack));
  const refunded = sum(order.lines.map((line) => line.quantity)) - units;

  return (
    <Paper title="Packing slip" order={order} shop={shop}>
      <PaperLines lines={order.lines.filter(toPack)} columns={{ Quantity: toPack }} />
      <p>
        <strong>{`${plural(units, "item")} in this parcel.`}</strong>
        {refunded > 0 && ` ${plural(refunded, "refunded item is", "refunded items are")} left out.`}
      </p>
    </Paper>
  );
}
