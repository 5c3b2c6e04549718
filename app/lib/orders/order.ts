import { addressLines, fullName, type Address } from "../buying/address";
import type { Choice } from "../catalogue/products";
import type { Picture } from "../media";
import { formatNaira, type Kobo } from "../money";
import type { SoldBatch } from "../stock/batches";

/** What an order can be once placed. Before that its status is "checkout". */
export const PLACED_STATUSES = ["processing", "shipped", "delivered", "cancelled"] as const;

export type PlacedStatus = (typeof PLACED_STATUSES)[number];
export type OrderStatus = "checkout" | PlacedStatus;

export const PAYMENT_METHODS = {
  paystack: "Paystack",
  transfer: "Bank transfer",
  "on-delivery": "Pay on delivery",
  cash: "Cash",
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

export const PAYMENT_FILTERS = {
  paid: "Paid",
  pending: "Pending",
  "refund-due": "Refund due",
  refunded: "Refunded",
} as const;

export interface OrderFilters {
  /** Part of a number, name, phone or email. */
  search?: string;
  /** "deleted" shows the archived orders, which every other list leaves out. */
  status?: PlacedStatus | "deleted";
  payment?: keyof typeof PAYMENT_FILTERS;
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

/** Where an order's money stands. Always worked out from its payments and refunds. */
export interface Balance {
  paid: Kobo;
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
  paymentMethod: PaymentMethod;
  channel: Channel;
  linkToken: string;
  /** When it will be cancelled if it is still unpaid. Null once that cannot happen. */
  payBy: number | null;
  /** When the buyer said that they had made a transfer, until the shop has looked for it. */
  claimedAt: number | null;
  /** Given when it is placed. */
  invoiceNumber: number | null;
  /** In hundredths of a percent. Null if the shop charged no VAT when it was placed. */
  vatRate: number | null;
  lines: OrderLine[];
  balance: Balance;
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
  const collector = address ? [fullName(address), address.phone] : [];
  return { heading: "Pickup from", lines: [shippingMethod, ...collector] };
}
