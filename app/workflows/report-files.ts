import { expensesIn, moneyIn, ordersIn } from "~/domain/reports/books";
import { reportRows } from "~/domain/reports/breakdowns";
import { formatDay, formatTime } from "~/lib/dates";
import { KOBO_PER_NAIRA, type Kobo } from "~/lib/money";
import { serial } from "~/lib/orders/invoice";
import { CHANNELS, PAYMENT_METHODS } from "~/lib/orders/order";
import { EXPENSE_KINDS } from "~/lib/reports/expenses";
import {
  FIGURE_NAMES,
  figuresFor,
  GROUPINGS,
  isByDate,
  isCount,
  REPORTED_METHODS,
  type Book,
  type Figures,
  type Grouping,
  type Period,
} from "~/lib/reports/figures";
import { capitalise } from "~/lib/text";
import { csvPieces, type Cell } from "./csv";

// Amounts are in Naira. A spreadsheet reads 2027-01-05 as a date in any language.

type Figure = keyof Figures;

const naira = (amount: Kobo) => amount / KOBO_PER_NAIRA;
const namesOf = (figures: Figure[]) => figures.map((figure) => FIGURE_NAMES[figure]);
const cellsOf = (row: Figures, figures: Figure[]) =>
  figures.map((figure) => (isCount(figure) ? row[figure] : naira(row[figure])));
const numberOf = (orderNumber: string | null) => orderNumber && `#${orderNumber}`;

/** Owners' spreadsheets count columns, so new ones go at the end. */
export function breakdownCsv(by: Grouping, period: Period) {
  const figures = figuresFor(by);
  const headings = [
    GROUPINGS[by],
    ...namesOf(figures),
    ...(isByDate(by) ? ["Expenses", "Profit"] : []),
  ];
  return csvPieces(headings, reportRows(by, period), ({ expenses = 0, profit = 0, ...row }) =>
    isByDate(by)
      ? [row.id, ...cellsOf(row, figures), naira(expenses), naira(profit)]
      : [row.label, ...cellsOf(row, figures)],
  );
}

function ordersCsv(period: Period) {
  const figures = figuresFor("day").filter((figure) => figure !== "orders");
  const headings = [
    "Date",
    "Order",
    "Invoice",
    "Customer",
    "Status",
    "Channel",
    "Source",
    "Code",
    "Paid by",
    ...namesOf(figures),
    "Money kept",
    "Paid to rider or courier",
  ];
  return csvPieces(headings, ordersIn(period), (order) => [
    formatDay(order.day),
    numberOf(order.number),
    order.invoiceNumber === null ? null : serial(order.invoiceNumber),
    order.customerName,
    capitalise(order.status),
    CHANNELS[order.channel],
    order.source,
    order.code,
    REPORTED_METHODS[order.method],
    ...cellsOf(order, figures),
    naira(order.kept),
    naira(order.courierPay),
  ]);
}

function moneyCsv(period: Period) {
  const headings = [
    "Date",
    "Time",
    "What",
    "How",
    "Order",
    "Reference",
    "In",
    "Out",
    "Paystack fee",
  ];
  return csvPieces(headings, moneyIn(period), (row): Cell[] => {
    const [order, amount] = [numberOf(row.orderNumber), naira(row.amount)];
    if ("paidOn" in row) {
      const what = `Expense: ${EXPENSE_KINDS[row.kind]}`;
      return [formatDay(row.paidOn), null, what, null, order, row.note, 0, amount, 0];
    }
    const { at, what, method, reference, fee } = row;
    const how = method === "store-credit" ? "Store credit paid back" : PAYMENT_METHODS[method];
    const amounts = what === "Payment" ? [amount, 0] : [0, amount];
    return [formatDay(at), formatTime(at), what, how, order, reference, ...amounts, naira(fee)];
  });
}

function expensesCsv(period: Period) {
  const headings = ["Date", "For", "Amount", "Note", "Order", "Counted on"];
  return csvPieces(headings, expensesIn(period), (expense) => [
    formatDay(expense.paidOn),
    EXPENSE_KINDS[expense.kind],
    naira(expense.amount),
    expense.note,
    numberOf(expense.orderNumber),
    formatDay(expense.countsOn),
  ]);
}

const BOOK_FILES = { orders: ordersCsv, money: moneyCsv, expenses: expensesCsv };

export const bookCsv = (book: Book, period: Period) => BOOK_FILES[book](period);
