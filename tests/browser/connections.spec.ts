import { startMailServer } from "../support/mail-server";
import { startLiveShop } from "../support/server";
import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

test("an owner connects Paystack and mail without a shell, and hears of trouble", async ({
  page,
}) => {
  const smtp = await startMailServer();
  const shop = await startLiveShop({ env: { PAYSTACK_SECRET_KEY: undefined } });
  const panel = (name) => page.locator("section", { has: page.getByRole("heading", { name }) });
  const [paystack, mail] = [panel("Paystack"), panel("Mail")];
  const press = (name) => page.getByRole("button", { name }).click();
  const sees = (words) => expect(page.getByText(words)).toBeVisible();

  try {
    await page.setViewportSize({ width: 360, height: 740 });
    await logIn(page, shop.admin, shop.url);
    await page.goto(`${shop.url}/admin`);
    await page.getByRole("link", { name: "Connect Paystack" }).click();

    await paystack.getByLabel("Secret key").fill(shop.gateway.env.PAYSTACK_SECRET_KEY);
    await paystack.getByLabel("Your own password").fill(shop.admin.password);
    await expectAccessible(page);
    await press("Save the key");
    await sees("Paystack key saved");
    await expect(paystack.getByText("Test", { exact: true })).toBeVisible();
    await expect(paystack.getByLabel("Secret key")).toHaveValue("");

    await mail.getByLabel("Server").fill("127.0.0.1");
    await mail.getByLabel("Port").fill(String(smtp.port));
    await mail.getByLabel("User name").fill(smtp.login.username);
    await mail.getByLabel("Mail password").fill(smtp.login.password);
    await mail.getByLabel("Send from").fill("shop@example.com");
    await mail.getByLabel("Your own password").fill(shop.admin.password);
    await press("Save the mail server");
    await sees("Mail server saved");

    smtp.refuse = "550 5.4.5 Daily sending quota exceeded";
    await press("Test mail");
    await sees("The mail was not sent");
    await page.goto(`${shop.url}/admin`);
    await sees("Mail is not going out");
    await expectAccessible(page);

    smtp.refuse = undefined;
    await page.getByRole("link", { name: "Open Connections" }).click();
    await press("Test mail");
    await sees("A test was sent");
    await expectAccessible(page);
    expect((await fetch(`${shop.url}/health`)).status).toBe(200);
  } finally {
    await Promise.all([shop.stop(), smtp.stop()]);
  }
});
