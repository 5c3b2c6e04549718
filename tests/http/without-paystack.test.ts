import { expect, test } from "vitest";
import { aProduct } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";
import { ACCOUNT, offerEveryWay } from "../support/ways-to-pay";

const shop = withServedShop({
  env: { PAYSTACK_SECRET_KEY: undefined, PAYSTACK_API_URL: undefined },
});

test("a live shop with no Paystack key sells by transfer, and offers no card", async () => {
  offerEveryWay();
  const customer = visitor(shop);
  await customer.register();
  await customer.post("/cart", { intent: "add", productId: aProduct().id });
  const { location: step } = await customer.post("/checkout", ADDRESS);
  expect((await customer.get(step)).text).not.toContain("with Paystack");

  const { location: link } = await customer.post(step, { method: "transfer" });
  const { text } = await customer.get(link);
  expect(text).toContain(ACCOUNT.accountNumber);
  expect(text).not.toContain("with Paystack");
});
