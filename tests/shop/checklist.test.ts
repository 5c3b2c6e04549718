import { expect, test } from "vitest";
import { recordBackup } from "~/domain/backups";
import { saveSettings } from "~/domain/settings";
import { NO_ACTOR } from "~/lib/audit";
import {
  setFeeEverywhereElse,
  setupChecklist,
  takesPretendMoney,
} from "~/workflows/startup/checklist";
import { aProduct, naira } from "../support/factories";
import { withShop } from "../support/shop";

withShop(() => ({
  PAYSTACK_SECRET_KEY: "sk_live_for_tests",
  SMTP_URL: "smtp://sample:sample@127.0.0.1:3499",
  MAIL_FROM: "shop@example.com",
}));

test("the set-up list ends with its last needed step, whatever optional ones are left", () => {
  saveSettings("brand", { accent: "#14342b" });
  saveSettings("shop", { email: "hello@example.com" });
  aProduct();
  setFeeEverywhereElse(naira(3500), NO_ACTOR);
  const left = setupChecklist().filter(({ done }) => !done);
  expect(left.map(({ label }) => label)).toEqual([
    "Add your bank details",
    "Shorten the checkout",
    "Keep backups off the server",
    "Offer a discount above ₦100,000",
  ]);

  recordBackup({ at: Date.now(), bytes: 1, offSite: true });
  expect(setupChecklist()).toEqual([]);
});

test("a live key brings no warning", () => {
  expect(takesPretendMoney()).toBe(false);
});
