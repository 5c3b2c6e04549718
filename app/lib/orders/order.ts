import { addressLines, fullName, type Address } from "../buying/address";
import type { Choice } from "../catalogue/products";
import { formatDate } from "../dates";
import type { Picture } from "../media";
import { formatNaira, type Kobo } from "../money";
import type { PaymentRecord } from "../payments/payment";
import type { SoldBatch } from "../stock/batches";
import type { CreditNote } from "./credits";
import type { MoneyState, Standing } from "./standing";

/** What an order can be once placed. Before that its status is "checkout". */
export const PLACED_STATUSES = ["processing", "shipped", "delivered", "cancelled"] as const;

export type PlacedStatus = (typeof PLACED_STATUSES)[number];
export type OrderStatus = "checkout" | PlacedStatus;

export const PAYMENT_METHODS = {
  paystack: "Paystack",
  transfer: "Bank transfer",
  "on-delivery": "Pay on delivery",
  cash: "Cash",
  pos: "POS machine",
  "store-credit": "Store credit",
} as const;

/** Where a sale began. */
export const CHANNELS = {
  web: "Website",
  whatsapp: "WhatsApp",
  instagram: "Instagram",
  phone: "Phone call",
  "walk-in": "Walk-in",
} as const;

export type Channel = keyof typeof CHANNELS;

export type PaymentMethod = keyof typeof PAYMENT_METHODS;

/** Each ends the sentence "It was paid ...". */
export const PAID_HOW: Record<PaymentMethod, string> = {
  paystack: "through Paystack",
  transfer: "by bank transfer",
  "on-delivery": "in cash on delivery",
  cash: "in cash",
  pos: "by POS machine",
  "store-credit": "from store credit",
};

export const NOTHING_TO_PAY = "Nothing to pay";

export const PAYMENT_FILTERS = {
  paid: "Paid",
  pending: "Pending",
  "refund-due": "Refund due",
  refunded: "Refunded",
} as const;

export type PaymentFilter = keyof typeof PAYMENT_FILTERS;

export interface OrderFilters {
  /** Part of a number, name, phone or email. */
  search?: string;
  /** "deleted" shows the archived orders, which every other list leaves out. */
  status?: PlacedStatus | "deleted";
  payment?: PaymentFilter;
  /** Placed at or after `from`, and before `to`. */
  from?: number;
  to?: number;
}

export interface Totals {
  subtotal: Kobo;
  discount: Kobo;
  discountLabel: string | null;
  deliveryFee: Kobo;
  shippingMethod: string;
  pickup: boolean;
  /** The total leaves out delivery, for want of an address. */
  feePending?: boolean;
  total: Kobo;
}

/** Where an order's money stands. `Standing` says what each sum means. */
export interface Balance {
  paid: Kobo;
  kept: Kobo;
  refunded: Kobo;
  owing: Kobo;
  refundDue: Kobo;
  isPaid: boolean;
}

export interface OrderLine {
  id: number;
  productId: number;
  variantId: number;
  name: string;
  choice: Choice;
  sku: string;
  picture: Picture | null;
  price: Kobo;
  quantity: number;
  discountShare: Kobo;
  /** Such as gift wrap. It has no stock and no page. */
  isOneOff: boolean;
  /** Of `quantity`: the units that credit notes took off before the line was sent, and after. */
  cancelled: number;
  returned: number;
  /** What those units were worth. */
  credited: Kobo;
  /** 1, or more for a replacement. */
  parcel: number;
  /** When a replacement left. */
  sentAt: number | null;
  batches: SoldBatch[];
}

/** An order as its buyer may see it. */
export interface Order extends Totals {
  id: string;
  number: string;
  status: OrderStatus;
  userId: number | null;
  customerName: string;
  email: string | null;
  address: Address | null;
  customerNote: string | null;
  /** When the customer agreed, at this checkout, to be sent news and offers. */
  marketingConsentAt: number | null;
  /** How it was placed to be paid. */
  paymentMethod: PaymentMethod;
  paidBy: PaymentMethod[];
  channel: Channel;
  linkToken: string;
  /** When it will be cancelled if it is still unpaid. Null once that cannot happen. */
  payBy: number | null;
  /** When it must be paid by, for a customer with days to pay. */
  dueAt: number | null;
  /** When the buyer said that they had made a transfer, until the shop has looked for it. */
  claimedAt: number | null;
  /** What was owing at that time. */
  claimedAmount: Kobo | null;
  /** Given when it is placed. */
  invoiceNumber: number | null;
  /** In hundredths of a percent. Null if the shop charged no VAT when it was placed. */
  vatRate: number | null;
  revision: number;
  revisedAt: number | null;
  lines: OrderLine[];
  /** What credit notes have taken off its total. */
  credited: Kobo;
  /** The part of what was refunded that became store credit. */
  keptAsCredit: Kobo;
  balance: Balance;
  moneyState: MoneyState;
  /** The number of the parcel that has yet to leave, if one has. */
  toPack: number | null;
  /** When it was placed, or for a checkout when it was opened. */
  date: number;
  holdExpiresAt: number;
  estimatedDelivery: number;
  shippedAt: number | null;
  deliveredAt: number | null;
  cancelledAt: number | null;
  courier: string;
  trackingNumber: string;
}

/** How far an order has got. Anyone who knows its number and phone may see this, and no more. */
export type Progress = Pick<
  Order,
  | "number"
  | "status"
  | "pickup"
  | "date"
  | "estimatedDelivery"
  | "shippedAt"
  | "deliveredAt"
  | "cancelledAt"
>;

/** Something that happened to an order, in words that its customer may read. */
export interface OrderNews {
  id: number;
  message: string;
  createdAt: number;
}

/** An order as the back office sees it. */
export interface OrderDetail extends Order, Pick<Standing, "waitsFor"> {
  customerId: number | null;
  /** Of all that customer's orders. */
  refusedParcels: number;
  phone: string | null;
  handle: string | null;
  /** The campaign or site that brought its customer. */
  source: string | null;
  archived: boolean;
  mayHaveLeft: boolean;
  /** It came through the API with no state, so its fee may be another zone's. */
  lacksState: boolean;
  riderId: number | null;
  /** The name on the account that a claimed transfer is said to come from. */
  claimedBy: string | null;
  payments: PaymentRecord[];
  credits: CreditNote[];
  history: (OrderNews & { actor: string | null })[];
}

/** How it was paid, or until any money comes how it is to be. */
export function describePayment({ paidBy, paymentMethod, total, feePending }: Order): string {
  if (paidBy.length > 0) return paidBy.map((method) => PAYMENT_METHODS[method]).join(" and ");
  return total === 0 && !feePending ? NOTHING_TO_PAY : PAYMENT_METHODS[paymentMethod];
}

/** What the order comes to after its credit notes. */
export const totalNow = ({ total, credited = 0 }: { total: Kobo; credited?: Kobo }) =>
  total - credited;

/** What has been added to an order since its customer said that they had paid. */
export function owingBeyondClaim({ claimedAt, claimedAmount, balance }: Order): Kobo {
  if (claimedAt === null || claimedAmount === null) return 0;
  return Math.max(0, balance.owing - claimedAmount);
}

/** The rows under an order's total, once credit notes have taken something off it. */
export function creditRows({ total, credited = 0 }: { total: Kobo; credited?: Kobo }) {
  const rows: [label: string, amount: string][] = [
    ["Returned or refunded", formatNaira(-credited)],
    ["Total now", formatNaira(total - credited)],
  ];
  return credited > 0 ? rows : [];
}

/** What has become of a line since it was ordered. */
export function lineNotes({ cancelled = 0, returned = 0, parcel = 1, sentAt }: Partial<OrderLine>) {
  const replacement = sentAt ? `Replacement, sent on ${formatDate(sentAt)}` : "Replacement";
  return [
    parcel > 1 ? replacement : "",
    cancelled > 0 ? `${cancelled} refunded and not sent` : "",
    returned > 0 ? `${returned} returned or refunded` : "",
  ].filter(Boolean);
}

/** The rows under an order's lines, above its total, as pages and mail word them. */
export function totalsRows(totals: Totals): [label: string, amount: string][] {
  const { subtotal, discount, discountLabel, deliveryFee, pickup } = totals;
  const noFee = pickup ? "Free" : "Free Delivery";
  const free = totals.feePending ? "Depends on the address" : noFee;
  const rows: [string, string][] = [["Subtotal", formatNaira(subtotal)]];
  if (discount > 0) rows.push([`Discount (${discountLabel})`, formatNaira(-discount)]);
  rows.push([pickup ? "Pickup" : "Shipping", deliveryFee === 0 ? free : formatNaira(deliveryFee)]);
  return rows;
}

/** Where an order is going, under a heading that says how. */
export function destinationOf({ pickup, shippingMethod, address }: Order) {
  if (!pickup) return { heading: "Delivery address", lines: address ? addressLines(address) : [] };
  const collector = address ? [fullName(address), address.phone].filter(Boolean) : [];
  return { heading: "Pickup from", lines: [shippingMethod, ...collector] };
}

/** An order as it would be after a change or a return, and that change in words. */
export interface EditPreview {
  news: string;
  order: Order;
  /** What the owner may want to settle otherwise. */
  cautions: string[];
}

/** It has neither a preview nor a problem while nothing has been changed. */
export interface EditOutcome {
  preview?: EditPreview;
  problem?: string;
  /** The order is no longer as it was when the form opened. */
  isStale?: boolean;
}
