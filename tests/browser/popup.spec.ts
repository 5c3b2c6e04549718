import { startGateway } from "../support/gateway";
import { startDemo } from "../support/server";
import { test as base, expect } from "./fixtures";
import { addToCart, fillAddress, register } from "./steps";

const SCRIPT = "https://js.paystack.co/v2/inline.js";

/** Stands in for Paystack's script: it has the same calls, and a button for each ending. */
function standIn() {
  window.PaystackPop = class {
    resumeTransaction(accessCode, callbacks) {
      const popup = Object.assign(document.createElement("dialog"), { title: accessCode });
      for (const ending of ["onSuccess", "onCancel", "onError"]) {
        const button = document.createElement("button");
        popup.append(Object.assign(button, { textContent: ending, onclick: callbacks[ending] }));
      }
      document.body.append(popup);
      popup.showModal();
      callbacks.onLoad();
    }
  };
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find fixtures
  async shop({}, provide) {
    const gateway = await startGateway();
    const demo = await startDemo(gateway.env);
    await provide({ url: demo.url, gateway });
    await demo.stop();
    gateway.stop();
  },
  baseURL: ({ shop }, provide) => provide(shop.url),
});

test("the pop-up is believed only as far as Paystack agrees @js", async ({ page, shop }) => {
  const main = page.getByRole("main");
  const pay = () => main.getByRole("button", { name: "Pay with Paystack" }).click();
  const end = (name) => page.getByRole("button", { name }).click();
  let scriptsServed = 0;
  await page.route(SCRIPT, (route) => {
    scriptsServed++;
    return route.fulfill({ contentType: "text/javascript", body: `(${standIn})()` });
  });

  await page.goto("/register");
  await register(page);
  await page.goto("/product/cocoa-silk-body-lotion");
  await addToCart(page, ["250 ml", "Dark"]);
  await page.goto("/checkout");
  await fillAddress(page);
  expect(scriptsServed).toBe(0);
  await main.getByRole("button", { name: "Continue to payment" }).click();
  await page.waitForURL(/checkout\/\w+/);
  const paymentStep = page.url();

  for (const ending of ["onCancel", "onSuccess"]) {
    await page.goto(paymentStep);
    await pay();
    await end(ending);
    await expect(main.getByRole("alert")).toContainText("Payment cancelled");
  }

  await page.goto(paymentStep);
  await pay();
  await end("onError");
  await page.waitForURL(`${shop.gateway.url}/**`);

  await page.route(SCRIPT, (route) => route.abort(), { times: 1 });
  await page.goto(paymentStep);
  await pay();
  await page.waitForURL(`${shop.gateway.url}/**`);

  await page.goto(paymentStep);
  await pay();
  const accessCode = await page.getByRole("dialog").getAttribute("title");
  await shop.gateway.pay(shop.gateway.books.byAccessCode(accessCode).reference);
  await end("onSuccess");
  await expect(main.getByRole("heading", { name: /Thank you/ })).toBeVisible();
});
