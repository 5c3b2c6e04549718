import { DAY, MINUTE, now } from "../clock";
import { formatDate, formatDateTime, startOfDay } from "../dates";
import type { Kobo } from "../money";

export const STATEMENT_PAGE = "/admin/payments/statement";

export const STATEMENT_LIMITS = {
  megabytes: 20,
  /** How long a credit is kept, from its own date. */
  days: 90,
  credits: 20_000,
  /** Of one amount on one day. Each is compared with the others. */
  alike: 1000,
  /** The newest open credits, which are matched each time that the page is read. */
  matched: 1000,
};

/** Older credits are deleted and older rows are not read, so a deleted credit cannot come back. */
export const firstDayKept = () => startOfDay(now()) - STATEMENT_LIMITS.days * DAY;

/** What a statement's column can hold. */
export const STATEMENT_COLUMNS = {
  date: "Date",
  time: "Time",
  credit: "Money in",
  debit: "Money out",
  amount: "Amount, in or out",
  type: "Type, such as Credit or Debit",
  narration: "Narration",
  sender: "Sender",
  reference: "Reference",
  status: "Status",
  reversal: "Whether it was reversed",
};

export type StatementColumn = keyof typeof STATEMENT_COLUMNS;

/** What each column holds, from the left. */
export type ColumnChoice = (StatementColumn | null)[];

/** What the owner said that the columns hold, for files with the headings that she was shown. */
export interface ChosenColumns {
  layout: string;
  columns: ColumnChoice;
}

/** What a statement cannot be read without, and these columns lack. */
export function missingFrom(choice: ColumnChoice): string | undefined {
  const has = (...columns: StatementColumn[]) => columns.some((one) => choice.includes(one));
  if (!has("date")) return "the date";
  if (!has("credit", "amount")) return "the money in";
  return has("narration", "sender") ? undefined : "the narration or the sender";
}

/** Money in that is seldom a customer's transfer, as it ends the sentence "It looks like ...". */
export const NON_SALES = {
  gateway: "a payout from Paystack or another gateway",
  pos: "a POS settlement",
  interest: "interest or a bonus",
  savings: "a move from your savings, or a loan",
  returned: "your own payment coming back",
};

export type NonSale = keyof typeof NON_SALES;

export interface Moment {
  /** The midnight in Lagos that begins it. */
  day: number;
  /** Since then. Null where the bank gives no time. */
  minute: number | null;
}

export const timeOf = ({ day, minute }: Moment) => day + (minute ?? 0) * MINUTE;

export const formatMoment = (moment: Moment) =>
  moment.minute === null ? formatDate(moment.day) : formatDateTime(timeOf(moment));

export interface StatementRow extends Moment {
  amount: Kobo;
  sender: string;
  narration: string;
  reference: string | null;
  fingerprint: string;
}

export interface IncomingBankCredit extends StatementRow {
  looksLike: NonSale | null;
  isReversed: boolean;
}

/** All that leaves the reader of a statement. */
export interface Statement {
  credits: IncomingBankCredit[];
  /** Money out that takes a credit back. */
  reversals: StatementRow[];
  /** The day of its latest row, of any kind. */
  lastDay: number;
  /** Credits that were left out. */
  tooOld: number;
  pending: number;
  cautions: string[];
}

/** For a file whose columns the owner must name. */
export interface ColumnsQuestion {
  /** A hash of its headings. */
  layout: string;
  columns: { index: number; heading: string; example: string; holds: StatementColumn | null }[];
}

/** An order that a transfer may be for. */
export interface OrderToPay {
  id: string;
  number: string;
  customerName: string;
  owing: Kobo;
  placedAt: number;
  dueAt: number | null;
  claimedAt: number | null;
  claimedBy: string | null;
  /** What the buyer is expected to have sent. */
  expected: Kobo;
  /** How its money stands. A form sends it back, and is refused if it has changed. */
  seen: string;
}

export interface BankCreditView extends Moment {
  id: number;
  amount: Kobo;
  sender: string;
  narration: string;
}

export interface Suggestion {
  order: OrderToPay;
  /** The transfer, already confirmed by hand, that the credit would be. Null if it would pay. */
  paymentId: number | null;
}

export interface Proposal {
  credit: BankCreditView;
  verdict: "sure" | "check" | "no-order" | "not-a-sale";
  why: string;
  suggestions: Suggestion[];
}

/** A credit that has been dealt with, or that is not money. */
export interface SettledBankCredit extends BankCreditView {
  isReversed: boolean;
  isSetAside: boolean;
  wasByHand: boolean;
  paymentId: number | null;
  /** Some of its payment has been sent back or kept as store credit, so it cannot be undone. */
  hasRefund: boolean;
  orderId: string | null;
  orderNumber: string | null;
}

/** That a credit is for an order. */
export interface BankCreditChoice {
  creditId: number;
  orderId: string;
  seen: string;
  /** The order's transfer that the credit is. Without one, the credit is a new payment. */
  paymentId?: number | null;
}

export const choiceOf = (
  credit: { id: number },
  { order, paymentId }: Suggestion,
): BankCreditChoice => ({
  creditId: credit.id,
  orderId: order.id,
  seen: order.seen,
  paymentId,
});

/** A choice as one form value, which the server only compares with the choices that it would offer. */
export const markOf = ({ creditId, orderId, seen, paymentId }: BankCreditChoice) =>
  [creditId, orderId, seen, paymentId].join(" ");

/** The bank took back this amount, and did not say whose. These orders were paid as much. */
export interface UnclearReversal extends Moment {
  /** Whose id it has. */
  of: "reversal" | "credit";
  id: number;
  amount: Kobo;
  orders: { id: string; number: string }[];
}
