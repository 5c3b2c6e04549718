import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { aProduct, buy } from "../support/factories";
import { withShop } from "../support/shop";

const shop = withShop();

const movement = (change) =>
  `INSERT INTO stock_movements (stock_item_id, change, reason, created_at) VALUES (1, ${change}, 'count', 0)`;

test.each([
  ["negative stock", movement(-100), /stock_never_negative/],
  ["half a unit", movement(0.5), /stock_movements_whole/],
  ["a changed movement", "UPDATE stock_movements SET change = 1", /cannot be changed/],
  ["a deleted movement", "DELETE FROM stock_movements", /cannot be deleted/],
  ["half a kobo", "UPDATE products SET price = 1.5", /products_whole/],
  ["a total that does not add up", "UPDATE orders SET total = total + 1", /orders_add_up/],
  ["a deleted order that was paid", "DELETE FROM orders", /FOREIGN KEY/],
  [
    "a refund above its payment",
    "INSERT INTO refunds (payment_id, reference, status, amount, created_at) VALUES (1, 'r', 'pending', 500001, 0)",
    /cannot exceed/,
  ],
])("the database itself refuses %s", async (_, statement, error) => {
  await buy(shop.gateway, aProduct());
  expect(() => db.$client.exec(statement)).toThrow(error);
});
