import { unsubscribePath } from "~/lib/marketing/links";
import { usesOrderLink, orderLinkPath } from "~/lib/orders/link";
import type { Order } from "~/lib/orders/order";
import { shop } from "../../shop";

/** Where a buyer sees their order: its private link needs no account, and can take a payment. */
export function toTheOrder(order: Order) {
  const path = usesOrderLink(order) ? orderLinkPath(order) : `/order/${order.id}`;
  return { label: "View your order", url: shop().address + path };
}

export const unsubscribeUrl = (token: string) => shop().address + unsubscribePath(token);

export function toTheirOrders(order: Order | undefined) {
  if (order && usesOrderLink(order)) return toTheOrder(order);
  return { label: "See your orders", url: `${shop().address}/my-orders` };
}
