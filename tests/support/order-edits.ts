import { changeOrder } from "~/domain/orders/changing/change";
import { recordReturn } from "~/domain/orders/changing/returns";
import { editMark } from "~/domain/orders/changing/rules";
import { findOrder } from "~/domain/orders/view";
import { unitsKept } from "~/lib/orders/credits";

/** Changes an order. `units` are pairs of a product and its new quantity; other lines stay. */
export function change(orderId, actor, units = [], terms = {}) {
  const wanted = new Map(findOrder(orderId).lines.map((line) => [line.variantId, unitsKept(line)]));
  for (const [{ variantId }, quantity] of units) wanted.set(variantId, quantity);
  const lines = [...wanted].map(([variantId, quantity]) => ({ variantId, quantity }));
  return changeOrder(orderId, { mark: editMark(orderId), lines, ...terms }, actor);
}

/** Takes back units of an order's line, by default one of the first that can be sold again. */
export function takeBack(orderId, actor, { line = 0, units = 1, restock = true, ...terms } = {}) {
  const lines = [{ id: findOrder(orderId).lines[line].id, units, restock }];
  const given = { mark: editMark(orderId), lines, reason: "Wrong size or shade", ...terms };
  return recordReturn(orderId, given, actor);
}

export const one = ({ variantId }) => [{ variantId, quantity: 1 }];
