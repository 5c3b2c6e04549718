import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { onHand } from "~/domain/stock/ledger";
import { aProduct } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();

test("50 buyers racing for the last 5 units make 5 payable checkouts and 5 orders", async () => {
  const product = aProduct({ stock: 5 });
  const customers = Array.from({ length: 50 }, () => visitor(shop));
  await Promise.all(customers.map((customer) => customer.register()));
  await Promise.all(
    customers.map((customer) => customer.post("/cart", { intent: "add", productId: product.id })),
  );

  const endings = await Promise.all(
    customers.map(async (customer) => {
      const checkout = await customer.post("/checkout", ADDRESS);
      if (!checkout.location)
        return checkout.text.match(/Exceeds available inventory|Out of stock/)?.[0] && "refused";

      const gatewayPage = await customer.post(checkout.location);
      const paid = await customer.post(gatewayPage.location, { choice: "pay" });
      return (await customer.get(paid.location)).location.split("?")[0];
    }),
  );

  expect(endings.filter((ending) => ending === "/order-confirmation")).toHaveLength(5);
  expect(endings.filter((ending) => ending === "refused")).toHaveLength(45);
  expect(
    db
      .select()
      .from(orders)
      .all()
      .map((order) => order.status),
  ).toEqual(Array(5).fill("processing"));
  expect(shop.gateway.webhooks).toHaveLength(5);
  expect(onHand(product.stockItemId)).toBe(0);
});
