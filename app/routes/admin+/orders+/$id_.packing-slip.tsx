import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PaperTools } from "~/components/admin/orders/paper";
import { Slip } from "~/components/admin/packing/slip";
import { findParcel } from "~/domain/orders/fulfilling/packing";
import { pageTitle } from "~/lib/page-title";
import { letterhead } from "~/web/back-office/letterhead";
import { requirePermission } from "~/web/guards";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const asked = Number(new URL(request.url).searchParams.get("parcel")) || undefined;
  const parcel = findParcel(params.id ?? "", asked);
  return { parcel: found(parcel, "No order details found"), shop: letterhead() };
}

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ parcel }) => `Packing slip #${parcel.number}`,
);

export default function PackingSlip() {
  const { parcel, shop } = useLoaderData<typeof loader>();
  return (
    <div className="stack">
      <PaperTools back={{ to: `/admin/orders/${parcel.id}`, label: "Back to the order" }} />
      <Slip parcel={parcel} shop={shop} />
    </div>
  );
}
