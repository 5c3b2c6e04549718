import { z } from "zod";
import { archiveOrder } from "~/domain/orders/archive";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { listOrders } from "~/domain/orders/list";
import { findPlacedOrder, hideOrder } from "~/domain/orders/my-orders";
import { placedOrderRow } from "~/domain/orders/records";
import { findOrder, listOwnOrders } from "~/domain/orders/view";
import { PLACED_STATUSES } from "~/lib/orders/order";
import { can } from "~/lib/permissions";
import { existing } from "~/lib/refusal";
import { call } from "../call";
import { list, listQuery } from "../lists";
import { messageShape } from "../shapes/common";
import { orderShape, toOrder } from "../shapes/order";

const STATUS_RULE = "status must be Processing, Shipped, Delivered or Cancelled";
const status = z
  .string(STATUS_RULE)
  .toLowerCase()
  .pipe(z.enum(PLACED_STATUSES, STATUS_RULE))
  .meta({ description: STATUS_RULE });

const DELETED = { message: "Order deleted successfully!" };

const anyOrder = (id: string) => findOrder(placedOrderRow(id).id);

export const orderCalls = [
  call({
    method: "GET",
    path: "/orders/my-orders",
    summary: "List the bearer's orders, newest first",
    access: "user",
    input: listQuery,
    output: z.array(orderShape),
    run: ({ request, user, ...asking }) =>
      list(asking, (paging) => listOwnOrders(user.id, paging)).map((one) => toOrder(request, one)),
  }),
  call({
    method: "GET",
    path: "/orders/{id}",
    summary: "Get one of the bearer's orders, or any order for an admin",
    access: "user",
    output: orderShape,
    run({ request, id, user }) {
      const order = can(user, "manage-money") ? anyOrder(id) : findPlacedOrder(user.id, id);
      return toOrder(request, existing(order, "Order"));
    },
  }),
  call({
    method: "DELETE",
    path: "/orders/{id}",
    summary: "Take an order off the bearer's list; the shop still delivers it",
    access: "user",
    output: messageShape,
    run({ id, user }) {
      hideOrder(user.id, id);
      return DELETED;
    },
  }),
  call({
    method: "GET",
    path: "/admin/orders",
    summary: "List orders, newest first",
    access: "admin",
    input: listQuery.extend({ search: z.string().max(100).optional(), status: status.optional() }),
    output: z.array(orderShape),
    run: ({ request, ...asking }) =>
      list(asking, (paging) => listOrders(paging, asking.input)).map((one) =>
        toOrder(request, one),
      ),
  }),
  call({
    method: "PUT",
    path: "/admin/orders/{id}",
    summary: "Change an order's status; Cancelled is final",
    access: "admin",
    input: z.object({ status }),
    output: orderShape,
    run({ request, id, input, user }) {
      setOrderStatus(id, input.status, user.id);
      return toOrder(request, existing(anyOrder(id), "Order"));
    },
  }),
  call({
    method: "DELETE",
    path: "/admin/orders/{id}",
    summary: "Archive an order; its money records stay",
    access: "admin",
    output: messageShape,
    run({ id, user }) {
      archiveOrder(id, user.id);
      return DELETED;
    },
  }),
];
