import { expect } from "vitest";
import { totalStoreCredit } from "~/domain/customers/store-credit";
import { sum } from "~/lib/money";
import { rows } from "../world";

const total = (query) => Object.values(rows(query)[0])[0];

/** Credit comes only from refunds, and goes only to orders or back to its owner. */
export function checkStoreCredit({ creditPaidOut, posSlips }) {
  const kept = total("SELECT total(amount) FROM refunds WHERE as_credit");
  const spent = total("SELECT total(received) FROM payments WHERE method = 'store-credit'");
  expect(totalStoreCredit()).toBe(kept - spent - creditPaidOut);

  const cashedOut = rows(`SELECT refunds.id FROM refunds JOIN payments ON payments.id = payment_id
    WHERE method = 'store-credit' AND NOT as_credit`);
  expect(cashedOut).toEqual([]);
  expect(total("SELECT total(received) FROM payments WHERE method = 'pos'")).toBe(
    sum([...posSlips.values()]),
  );
}

/** Each customer's stored figures are those of their orders. */
export function checkCustomers() {
  const ofTheirs = (figure) => `(SELECT ${figure} FROM orders WHERE customer_id = customers.id)`;
  const wrong = rows(`SELECT id FROM customers WHERE (order_count, spend, owing) <>
    ${ofTheirs("total(status <> 'cancelled'), total(min(worth, kept)), total(owing)")}`);
  expect(wrong).toEqual([]);
  const unfiled = "placed_at NOT NULL AND customer_id IS NULL AND coalesce(phone, email) NOT NULL";
  expect(rows(`SELECT number FROM orders WHERE ${unfiled}`)).toEqual([]);
}
