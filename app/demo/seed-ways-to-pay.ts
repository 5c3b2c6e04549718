import { publishedVariants } from "~/domain/catalogue/priced-variants";
import { returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { enterOrder, type OrderEntry } from "~/domain/orders/placing/enter";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { orderRow } from "~/domain/orders/records";
import { confirmTransfer, recordCash } from "~/domain/payments/by-hand";
import { handOverCash } from "~/domain/payments/rider-cash";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { listZones } from "~/domain/pricing/delivery";
import { randomToken } from "~/domain/random";
import { recordRefundByHand } from "~/domain/refunds/request";
import { addRider } from "~/domain/riders";
import { getSettings, saveSettings } from "~/domain/settings";
import { atTime, HOUR, now } from "~/lib/clock";
import { KOBO_PER_NAIRA, type Kobo } from "~/lib/money";
import { LATER_METHODS } from "~/lib/payments/payment";
import type { User } from "~/lib/users";

interface Sample extends Omit<OrderEntry, "items" | "formId"> {
  hoursAgo: number;
  story?: (orderId: string) => void;
}

/** Well clear of the products that are meant to show low stock. */
const PLENTY = 15;

interface Team {
  ownerId: number;
  staff: User;
}

function samples(riderId: number, { ownerId, staff }: Team): Sample[] {
  const staffId = staff.id;
  const transfer = (orderId: string, difference: Kobo = 0) => {
    const { total, number } = orderRow(orderId);
    const bankReference = `SAMPLE${number}`;
    confirmTransfer({ orderId, amount: total + difference, bankReference, actorId: ownerId });
  };
  const takeCash = (orderId: string, riderId?: number) =>
    recordCash({ orderId, amount: orderRow(orderId).total, riderId, actorId: staffId });
  const sendOut = (id: string) => shipOrders([id], { riderId, actorId: staffId });
  const deliver = (id: string) => {
    sendOut(id);
    setOrderStatus(id, "delivered", staffId);
    return takeCash(id, riderId);
  };
  const refuse = (id: string) => {
    sendOut(id);
    returnRefusedParcel(id, staff);
  };
  const takeBack = (id: string) => {
    const reason = "Sample return";
    recordRefundByHand({ orderId: id, restock: true, reason, actorId: ownerId });
  };
  const settle = (id: string) => handOverCash(riderId, [deliver(id).id], ownerId);
  const overpay = (id: string) => transfer(id, 500 * KOBO_PER_NAIRA);
  const underpay = (id: string) => transfer(id, -1000 * KOBO_PER_NAIRA);

  return [
    { hoursAgo: 120, channel: "instagram", method: "on-delivery", story: settle },
    { hoursAgo: 96, channel: "web", method: "on-delivery", story: refuse },
    { hoursAgo: 75, channel: "walk-in", method: "cash", takenAway: true, story: takeBack },
    { hoursAgo: 72, channel: "walk-in", method: "cash", takenAway: true },
    { hoursAgo: 50, channel: "web", method: "on-delivery", story: deliver },
    { hoursAgo: 40, channel: "whatsapp", method: "transfer", story: transfer },
    { hoursAgo: 30, channel: "instagram", method: "transfer", story: overpay },
    { hoursAgo: 20, channel: "web", method: "transfer", story: underpay },
    { hoursAgo: 9, channel: "phone", method: "on-delivery", story: sendOut },
    { hoursAgo: 5, channel: "web", method: "transfer", story: claimTransfer },
    { hoursAgo: 3, channel: "whatsapp", method: "on-delivery" },
    { hoursAgo: 2, channel: "whatsapp", method: "transfer", address: undefined },
    { hoursAgo: 1, channel: "walk-in", method: "pos", takenAway: true },
  ];
}

export function sampleCustomer(number: number) {
  const phone = `+23480000001${String(number).padStart(2, "0")}`;
  const address = {
    firstName: "Sample",
    lastName: `buyer ${number}`,
    address: `${number} Sample Close`,
    landmark: "Opposite the sample market",
    city: "Yaba",
    state: "Lagos",
    country: "Nigeria",
    phone,
  };
  return { name: `Sample buyer ${number}`, phone, address };
}

/** An order from the website goes through its checkout, as a real one does. */
function place(entry: OrderEntry, staff: User): string {
  const { channel, address, items } = entry;
  const method = LATER_METHODS.find((later) => later === entry.method);
  if (channel !== "web" || !address || !method) return enterOrder(entry, staff.id);

  const customer = { guestId: `guest_${randomToken()}`, email: "guest@example.com" };
  const id = openCheckout({ customer, address, items });
  placeUnpaid(id, method);
  return id;
}

/** Switches on transfers and pay on delivery, and makes an order for each thing that can happen. */
export function seedWaysToPay(productIds: number[], team: Team): void {
  const nearby = listZones().filter(
    (zone) => zone.isDefault || zone.pickup || zone.states.includes("Lagos"),
  );
  saveSettings("payments", {
    paystackTransfer: true,
    transfer: true,
    bankName: "Sample Bank",
    accountName: "Sample shop (send no money)",
    accountNumber: "0000000000",
    onDelivery: true,
    onDeliveryZones: nearby.map((zone) => zone.id),
  });

  const cap = getSettings("payments").onDeliveryCap;
  const rider = addRider({ name: "Sample rider 1", phone: "+2348000000200" });
  addRider({ name: "Sample rider 2" });
  const variants = productIds.flatMap(
    (id) =>
      publishedVariants(id).find(({ available, price }) => available > PLENTY && price <= cap) ??
      [],
  );

  samples(rider.id, team).forEach(({ hoursAgo, story, ...entry }, index) => {
    const variant = variants.at(-1 - index);
    if (!variant) return;
    const items = [{ variantId: variant.variantId, quantity: 1 }];
    atTime(now() - hoursAgo * HOUR, () => {
      const id = place(
        { ...sampleCustomer(index + 1), ...entry, items, formId: randomToken() },
        team.staff,
      );
      story?.(id);
    });
  });
}
