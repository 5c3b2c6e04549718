import type Database from "better-sqlite3";
import { now } from "~/lib/clock";
import { sum, type Kobo } from "~/lib/money";

/** A refund in the shape that Paystack lists. */
export interface Refund {
  id: number;
  transaction: number;
  transaction_reference: string;
  status: string;
  amount: Kobo;
  currency: string;
  merchant_note: string | null;
  dispute: number | null;
  createdAt: string;
}

type Opening = Pick<Refund, "transaction" | "transaction_reference" | "amount" | "merchant_note">;

export function openRefundBook(sqlite: Database.Database) {
  sqlite.exec("CREATE TABLE IF NOT EXISTS refunds (id INTEGER PRIMARY KEY, record TEXT)");
  const write = sqlite.prepare("REPLACE INTO refunds VALUES (?, ?)");
  const read = sqlite.prepare<[], string>("SELECT record FROM refunds ORDER BY id DESC").pluck();

  /** Newest first. */
  const all = (): Refund[] => read.all().map((record) => JSON.parse(record));

  function save(refund: Refund): Refund {
    write.run(refund.id, JSON.stringify(refund));
    return refund;
  }

  return {
    all,
    save,

    open: (opening: Opening) =>
      save({
        id: (all()[0]?.id ?? 3_000_000) + 1,
        status: "pending",
        currency: "NGN",
        dispute: null,
        createdAt: new Date(now()).toISOString(),
        ...opening,
      }),

    totalOf(transactionId: number): Kobo {
      const standing = all().filter(
        (one) => one.transaction === transactionId && one.status !== "failed",
      );
      return sum(standing.map((refund) => refund.amount));
    },
  };
}
