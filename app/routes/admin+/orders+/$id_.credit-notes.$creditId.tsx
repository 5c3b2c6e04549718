import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { OrderSheet, PaperLines, PaperSums, PaperTools } from "~/components/admin/orders/paper";
import { getSettings } from "~/domain/settings";
import { formatDate } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { creditName } from "~/lib/orders/credits";
import { invoiceName, vatNote } from "~/lib/orders/invoice";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { letterhead } from "~/web/back-office/letterhead";
import { found } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  const credit = order.credits.find(({ id }) => id === Number(args.params.creditId));
  return {
    order,
    credit: found(credit, "Credit note not found"),
    shop: letterhead(),
    taxId: getSettings("vat").taxId,
  };
}

export const meta = pageTitle("Credit note");

export default function CreditNotePage() {
  const { order, credit, shop, taxId } = useLoaderData<typeof loader>();
  const lines = credit.lines.flatMap(({ orderLineId, quantity, amount }) => {
    const line = order.lines.find(({ id }) => id === orderLineId);
    return line ? [{ ...line, quantity, amount, batches: [] }] : [];
  });
  const other = credit.extra > 0 ? "Refunded for no one item" : "Less what was credited earlier";
  const notes = [
    `Against ${invoiceName({ ...order, revision: 0 })}`,
    credit.reason && `Reason: ${credit.reason}`,
    credit.amount > 0 && vatNote(credit.amount, order.vatRate),
    taxId && `Tax ID ${taxId}`,
  ];

  return (
    <div className="stack">
      <PaperTools back={{ to: `/admin/orders/${order.id}`, label: "Back to the order" }} />
      <OrderSheet
        title={creditName(credit)}
        order={{ ...order, date: credit.createdAt }}
        shop={shop}
      >
        {credit.voidedAt && <strong>{`Void since ${formatDate(credit.voidedAt)}`}</strong>}
        {lines.length > 0 && (
          <PaperLines
            lines={lines}
            columns={{ Qty: (line) => line.quantity, Amount: (line) => formatNaira(line.amount) }}
          />
        )}
        <PaperSums>
          <div>
            {credit.extra !== 0 && <p>{`${other}: ${formatNaira(credit.extra)}`}</p>}
            <strong>{`Total credited: ${formatNaira(credit.amount)}`}</strong>
          </div>
          <div>{notes.map((note) => note && <p key={note}>{note}</p>)}</div>
        </PaperSums>
      </OrderSheet>
    </div>
  );
}
