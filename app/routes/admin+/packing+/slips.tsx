import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { PaperTools } from "~/components/admin/orders/paper";
import { Slip } from "~/components/admin/packing/slip";
import { pageTitle } from "~/lib/page-title";
import { letterhead } from "~/web/back-office/letterhead";
import { requireParcels } from "~/web/back-office/packing";

export async function loader({ request }: LoaderFunctionArgs) {
  const { parcels } = await requireParcels(request);
  return { parcels, shop: letterhead() };
}

export const meta = pageTitle("Packing slips");

export default function Slips() {
  const { parcels, shop } = useLoaderData<typeof loader>();
  const queue = `/admin/packing${useLocation().search}`;
  return (
    <div className="stack">
      <PaperTools back={{ to: queue, label: "Back to the queue" }} />
      <div>
        {parcels.map((parcel) => (
          <Slip key={parcel.id} parcel={parcel} shop={shop} />
        ))}
      </div>
    </div>
  );
}
