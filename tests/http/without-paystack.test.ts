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
  const buyer = visitor(shop);
  await buyer.register();
  await buyer.post("/cart", { intent: "add", productId: aProduct().id });
  const { location: step } = await buyer.post("/checkout", ADDRESS);
  expect((await buyer.get(step)).text).not.toContain("with Paystack");

  const { location: link } = await buyer.post(step, { method: "transfer" });
  const { text } = await buyer.get(link);
  expect(text).toContain(ACCOUNT.accountNumber);
  expect(text).not.toContain("with Paystack");
});
