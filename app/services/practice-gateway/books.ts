import { randomBytes } from "node:crypto";
import Database from "better-sqlite3";
import { now } from "~/lib/clock";
import { percentOf, type Kobo } from "~/lib/money";
import { openRefundBook } from "./refunds";

/** A transaction in the shape that Paystack reports, plus where to send the customer. */
export interface Transaction {
  id: number;
  reference: string;
  access_code: string;
  status: string;
  domain: string;
  currency: string;
  amount: Kobo;
  requested_amount: Kobo;
  fees: Kobo | null;
  paid_at: string | null;
  created_at?: string;
  customer: { email: string };
  callback_url?: string;
  metadata?: { cancel_action?: string };
  /** For Pay with Transfer. */
  account_expires_at?: string;
}

export type Opening = Pick<
  Transaction,
  "reference" | "amount" | "currency" | "callback_url" | "metadata"
> & {
  email: string;
};

export type Books = ReturnType<typeof openBooks>;

/** A refund, even of a part, turns "success" into "reversed". */
export const isCharged = ({ status }: Transaction) => status === "success" || status === "reversed";

const FEE_PERCENT = 1.5;

/** The gateway's own records. They are apart from the shop's, as Paystack's are. */
export function openBooks(file: string) {
  const sqlite = new Database(file);
  sqlite.pragma("journal_mode = WAL");
  sqlite.exec(`CREATE TABLE IF NOT EXISTS transactions (
    id INTEGER PRIMARY KEY, reference TEXT UNIQUE, access_code TEXT UNIQUE, record TEXT
  )`);

  const lastId = sqlite.prepare<[], number | null>("SELECT max(id) FROM transactions").pluck();
  const write = sqlite.prepare("REPLACE INTO transactions VALUES (?, ?, ?, ?)");
  const readAll = sqlite
    .prepare<[], string>("SELECT record FROM transactions ORDER BY id DESC")
    .pluck();
  const finder = (column: string) => {
    const read = sqlite.prepare<[string], string>(
      `SELECT record FROM transactions WHERE ${column} = ?`,
    );
    return (value: string): Transaction | undefined => {
      const record = read.pluck().get(value);
      return record === undefined ? undefined : JSON.parse(record);
    };
  };

  function save(transaction: Transaction): Transaction {
    const { id, reference, access_code } = transaction;
    write.run(id, reference, access_code, JSON.stringify(transaction));
    return transaction;
  }

  return {
    save,
    refunds: openRefundBook(sqlite),
    /** Newest first. */
    all: (): Transaction[] => readAll.all().map((record) => JSON.parse(record)),
    byId: finder("id"),
    byReference: finder("reference"),
    byAccessCode: finder("access_code"),

    open: ({ email, ...opening }: Opening) =>
      save({
        ...opening,
        id: (lastId.get() ?? 4_000_000_000) + 1,
        access_code: randomBytes(12).toString("hex"),
        status: "abandoned",
        domain: "test",
        requested_amount: opening.amount,
        fees: null,
        paid_at: null,
        created_at: new Date(now()).toISOString(),
        customer: { email },
      }),

    charge: (transaction: Transaction) =>
      save({
        ...transaction,
        status: "success",
        fees: percentOf(transaction.amount, FEE_PERCENT),
        paid_at: new Date(now()).toISOString(),
      }),

    close: () => sqlite.close(),
  };
}
