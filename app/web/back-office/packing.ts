import { findParcels } from "~/domain/orders/fulfilling/packing";
import { courierPay } from "~/lib/schemas/orders";
import { requirePermission } from "../guards";
import { redirectWithNotice } from "../notices";

/** A page of the queue, and so the most that can be ticked at once. */
export const PARCELS_A_PAGE = 50;

/** Guards a screen about the orders that were ticked in the queue, and have not left since. */
export async function requireParcels(request: Request) {
  const actor = await requirePermission(request, "handle-orders");
  const params = new URL(request.url).searchParams;
  const ids = params.getAll("order").slice(0, PARCELS_A_PAGE);
  const parcels = findParcels(ids).filter(({ isToPack }) => isToPack);
  if (parcels.length === 0) {
    const message =
      ids.length === 0 ? "Tick at least one order" : "Those orders are no longer waiting";
    const rider = Number(params.get("rider"));
    throw await redirectWithNotice(
      `/admin/packing${rider ? `?rider=${rider}` : ""}`,
      "error",
      message,
    );
  }
  return { actor, parcels };
}

/** What is paid for each parcel travels in the address, with the ticks and the rider. */
export function courierPayIn(fields: FormData | URLSearchParams) {
  const { data, error } = courierPay.safeParse(
    String(fields.get("paid") ?? "").trim() || undefined,
  );
  return { amount: data, problem: error?.issues[0]?.message };
}
