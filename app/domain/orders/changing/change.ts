import { transaction } from "~/db/connection";
import { isSameAddress, type Address } from "~/lib/buying/address";
import type { AgreedDiscount } from "~/lib/buying/promotions";
import { formatNaira, sum, type Kobo } from "~/lib/money";
import { unitsKept } from "~/lib/orders/credits";
import { takesAnAddress } from "~/lib/orders/link";
import { Refusal } from "~/lib/refusal";
import type { User } from "~/lib/users";
import { quantityIn, type LineInput } from "../../cart/carts";
import { refileOrder } from "../../customers/filing";
import { nameAtFee, zoneFor } from "../../pricing/delivery";
import { requireMayDiscount } from "../../users/grants";
import { requireNoRefundInDoubt } from "../credits";
import { addressColumns, reviewPayOnDelivery, usualFee } from "../fulfilling/address";
import { addLine, describeUnits, sellUnits, supplyLines, unsellUnits, updateLine } from "../lines";
import { requireWithinOrderLimit } from "../placing/draft";
import { orderLineRows, orderRow, placedOrderRow, type OrderRow } from "../records";
import { recalculate } from "../standing/recalculate";
import { carriedDiscount, changeDiscount, discountOn, isDiscountDeeper } from "./discount";
import { announce, nextRevision, requireMayLower, requireUnchanged } from "./rules";

export interface OrderChange {
  /** From `editMark`, when the form opened. */
  mark: string;
  /** All that the order is to hold, each variant once. */
  lines: LineInput[];
  /** Whatever is left out stays as it is, or follows the items and the address. */
  discount?: AgreedDiscount;
  deliveryFee?: Kobo;
  address?: Address;
  email?: string;
}

export class NothingChanged extends Refusal {}

/** Changes an order that has not shipped, and answers with what changed, in words. */
export function changeOrder(orderId: string, change: OrderChange, actor: User): string {
  return transaction(() => {
    const before = placedOrderRow(orderId);
    if (before.status !== "processing") {
      throw new Refusal("Only an order that has yet to ship can be changed", { kind: "conflict" });
    }
    requireUnchanged(orderId, change.mark);
    requireNoRefundInDoubt(orderId);

    const oldLines = orderLineRows(orderId);
    const items = changeUnits(orderId, change.lines, actor.id);
    const carried = carriedDiscount(before, oldLines);
    const discount = changeDiscount(before, oldLines, change.discount, carried);
    const delivery = changeDelivery(orderRow(orderId), change);
    const what = [...items, ...discount, ...delivery];
    if (what.length > 0) recalculate(orderId, nextRevision(before));
    if (change.email !== undefined && change.email !== before.email) {
      recalculate(orderId, { email: change.email });
      what.push("Email changed");
    }
    if (what.length === 0) throw new NothingChanged("Nothing has been changed yet");

    refileOrder(orderId, { isChecked: true });
    const moreOff = discountOn(orderLineRows(orderId)) - carried;
    if (moreOff > 0 || isDiscountDeeper(before)) requireMayDiscount(actor.id, orderRow(orderId));
    const lessFee = before.deliveryFee - (change.deliveryFee ?? before.deliveryFee);
    requireMayLower(before, actor, moreOff + lessFee);
    const { total, zoneId } = orderRow(orderId);
    const isReviewed = total > before.total || zoneId !== before.zoneId;
    const objection = isReviewed && reviewPayOnDelivery(orderId);
    if (objection) what.push(`${objection}, so it is to be paid before it ships`);
    return announce(before, what, actor.id);
  });
}

/** Kept lines keep their prices, for further units too. */
function changeUnits(orderId: string, wanted: LineInput[], actorId: number): string[] {
  const news: string[] = [];
  const lineOf = (variantId: number) =>
    orderLineRows(orderId).find((line) => line.variantId === variantId);

  // Removals come first, since a swap within one count may need the very unit that it frees.
  for (const line of orderLineRows(orderId)) {
    const fewer = unitsKept(line) - quantityIn(wanted, line.variantId);
    if (fewer <= 0) continue;
    unsellUnits(line, fewer, actorId);
    news.push(`Removed ${describeUnits(line, fewer)}`);
  }

  const further = wanted.flatMap(({ variantId, quantity }) => {
    const line = lineOf(variantId);
    const more = quantity - (line ? unitsKept(line) : 0);
    return more > 0 ? [{ variantId, quantity: more }] : [];
  });
  for (const added of supplyLines(further)) {
    const line = lineOf(added.variantId);
    if (line) updateLine(line.id, { quantity: line.quantity + added.quantity });
    const id = line?.id ?? addLine(orderId, added, { discountShare: 0 });
    sellUnits({ ...added, id, orderId }, added.quantity);
    news.push(`Added ${describeUnits(added, added.quantity)}`);
  }

  const units = sum(orderLineRows(orderId).map(unitsKept));
  if (news.length > 0 && units === 0) {
    throw new Refusal("An order needs at least one item. To send nothing, cancel it.");
  }
  if (further.length > 0) requireWithinOrderLimit(units);
  return news;
}

/** The fee stays as it was, unless another is agreed or the parcel goes to another zone. */
function changeDelivery(order: OrderRow, { address, deliveryFee: agreed }: OrderChange): string[] {
  const isMoved = address && takesAnAddress(order) && !isSameAddress(address, order.address);
  const moved = isMoved ? addressColumns(order, address) : undefined;
  const followsZone = moved && (order.address ? moved.zoneId !== order.zoneId : order.feePending);
  const fee = agreed ?? (followsZone ? usualFee(order, moved.address) : undefined);
  const isNewFee = fee !== undefined && (fee !== order.deliveryFee || order.feePending);
  if (!moved && !isNewFee) return [];

  const name = moved ? zoneFor(moved.address).name : order.shippingMethod;
  recalculate(order.id, {
    ...moved,
    ...(isNewFee && { deliveryFee: fee, feePending: false, shippingMethod: nameAtFee(name, fee) }),
  });
  return [
    ...(moved ? [order.address ? "Address changed" : "Address added"] : []),
    ...(isNewFee ? [`Delivery is now ${formatNaira(fee)}`] : []),
  ];
}
