import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { PaperLines, PaperTools, Sheet } from "~/components/admin/orders/paper";
import { ButtonLink } from "~/components/ui/button";
import { pickList } from "~/domain/orders/fulfilling/packing";
import { now } from "~/lib/clock";
import { formatDateTime } from "~/lib/dates";
import { sum } from "~/lib/money";
import type { PickLine } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { requireParcels } from "~/web/back-office/packing";

export async function loader({ request }: LoaderFunctionArgs) {
  const { parcels } = await requireParcels(request);
  return { orders: parcels.length, picks: pickList(parcels), madeAt: now() };
}

export const meta = pageTitle("Pick list");

function ordersOf({ orders }: PickLine) {
  return orders.map(({ number, quantity }) => <p key={number}>{`#${number} × ${quantity}`}</p>);
}

export default function PickList() {
  const { orders, picks, madeAt } = useLoaderData<typeof loader>();
  const units = sum(picks.map((pick) => pick.quantity));
  const { search } = useLocation();
  return (
    <div className="stack">
      <PaperTools back={{ to: `/admin/packing${search}`, label: "Back to the queue" }}>
        <ButtonLink variant="secondary" small to={`/admin/packing/slips${search}`}>
          Packing slips
        </ButtonLink>
      </PaperTools>
      <Sheet>
        <div>
          <h1>Pick list</h1>
          <p>{`${plural(units, "item")} for ${plural(orders, "order")} · ${formatDateTime(madeAt)}`}</p>
        </div>
        <PaperLines
          lines={picks}
          toPack
          columns={{ For: ordersOf, Pick: (pick) => <strong>{pick.quantity}</strong> }}
        />
      </Sheet>
    </div>
  );
}
