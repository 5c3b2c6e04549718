import { writeFileSync } from "node:fs";
import { findOrder } from "~/domain/orders/view";
import { NO_ACTOR } from "~/lib/audit";
import { DAY } from "~/lib/clock";
import { formatDay, formatTime, parseDay, startOfDay } from "~/lib/dates";
import { uploadStatement } from "~/workflows/payments/statement";
import { scratchPath } from "~/workflows/scratch-files";
import { aProduct } from "./factories";
import { orderByChat } from "./ways-to-pay";

// Made-up statements in the layouts of Nigerian banks. A row is
// { at, amount, sender, note, reference }, in kobo. An amount below nothing is money out.

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function dateOf(at) {
  const [year, month, day] = formatDay(at).split("-");
  return { year, month, day, name: MONTHS[month - 1], time: `${formatTime(at)}:00` };
}

const naira = (kobo) => (kobo / 100).toLocaleString("en", { minimumFractionDigits: 2 });
const sides = ({ amount }, none = "", write = naira) =>
  amount < 0 ? [write(-amount), none] : [none, write(amount)];
const words = ({ sender, note = "" }) => `NIP TRF FROM ${sender} ${note}`.trim();

const PREAMBLE = [
  ["Sample Shop Ltd"],
  ["Account number", "0123456789"],
  ["Opening balance", "1,000.00"],
];

export const LAYOUTS = {
  "GTBank, older": {
    headings: "Trans Date,Reference,Value Date,Debit,Credit,Balance,Remarks",
    cells(row) {
      const serial = (startOfDay(row.at) - parseDay("1899-12-30")) / DAY;
      const float = (kobo) => (kobo / 100 + 2e-10).toFixed(10);
      return [serial, "0", serial, ...sides(row, "", float), "9000.5", words(row)];
    },
  },
  "GTBank, newer": {
    headings: "Trans. Date,Value Date,Reference,Debits,Credits,Balance,Originating Branch,Remarks",
    cells(row) {
      const { day, name, year } = dateOf(row.at);
      const date = `${day}-${name}-${year}`;
      return [date, date, row.reference ?? "", ...sides(row), "9,000.50", "E-Channels", words(row)];
    },
  },
  OPay: {
    headings:
      "Trans. Date,Value Date,Description,Debit(₦),Credit(₦),Balance After(₦),Channel,Transaction Reference",
    cells(row) {
      const { day, name, year, time } = dateOf(row.at);
      const date = `${day} ${name} ${year}`;
      const description = `Transfer from ${row.sender} | Sample Bank | ${row.note ?? ""}`;
      return [
        `${date} ${time}`,
        date,
        description,
        ...sides(row, "--"),
        "9,000.50",
        "Mobile",
        row.reference,
      ];
    },
  },
  Moniepoint: {
    headings:
      "Date,,Transaction Type,Transaction Status,Transaction Ref,Reversal Status,Transaction Amount (NGN),Settlement Debit (NGN),Settlement Credit (NGN),Charge (NGN),Source,,Narration",
    cells(row) {
      const { at, amount, status = "COMPLETED", reversal = "" } = row;
      const settled = sides({ amount: amount - 2000 }, "0.00");
      const date = `${formatDay(at)} ${dateOf(at).time}`;
      const figures = [naira(Math.abs(amount)), ...settled, "20.00"];
      return [
        date,
        "",
        "TRANSFER",
        status,
        row.reference,
        reversal,
        ...figures,
        row.sender,
        "",
        row.note,
      ];
    },
  },
  Kuda: {
    headings: "Date/Time,Money In,Money out,Category,To / From,Description,Balance",
    cells(row) {
      const { day, month, year, time } = dateOf(row.at);
      const money = sides(row, "", (kobo) => `₦${naira(kobo)}`).reverse();
      const category = row.amount < 0 ? "outward transfer" : "inward transfer";
      return [
        `${day}/${month}/${year.slice(2)} ${time}`,
        ...money,
        category,
        row.sender,
        row.note,
        "₦9,000.50",
      ];
    },
  },
  Zenith: {
    headings: "DATE POSTED,VALUE DATE,DESCRIPTION,DEBIT,CREDIT,BALANCE",
    opening: ["", "", "OPENING BALANCE", "0.00", "1,000.00", "1,000.00"],
    cells(row) {
      const { day, month, year } = dateOf(row.at);
      const date = `${day}/${month}/${year}`;
      return [date, date, words(row), ...sides(row, "0.00"), "9,000.50"];
    },
  },
};

export function statementRows(bank, rows) {
  const { headings, opening, cells } = LAYOUTS[bank];
  return [...PREAMBLE, headings.split(","), ...(opening ? [opening] : []), ...rows.map(cells)];
}

export function aStatement(bank, rows) {
  const quoted = (cell = "") => (String(cell).includes(",") ? `"${cell}"` : cell);
  const lines = statementRows(bank, rows).map((cells) => cells.map(quoted).join(","));
  return `${lines.join("\r\n")}\r\n`;
}

export function upload(file) {
  const path = scratchPath();
  writeFileSync(path, file);
  return uploadStatement(path, false, NO_ACTOR);
}

let lastPhone = 1_000_000;

/** A chat order that waits for a transfer of this much. */
export function awaiting(name, price) {
  const phone = `+234802${(lastPhone += 1)}`;
  return findOrder(orderByChat(aProduct({ price }), { name, phone, deliveryFee: 0 }));
}
