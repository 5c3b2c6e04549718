import { expect, test } from "vitest";
import { parseConfig } from "~/lib/config";

test("with no settings the shop is a demo on loopback", () => {
  expect(parseConfig({})).toMatchObject({
    mode: "demo",
    host: "127.0.0.1",
    port: 3000,
    dataDir: "./data/demo",
  });
});

test("SHOP_URL makes it live, with data of its own", () => {
  expect(parseConfig({ SHOP_URL: "https://shop.example/" })).toMatchObject({
    mode: "live",
    shopUrl: "https://shop.example",
    dataDir: "./data/live",
  });
});

test.each([
  [{ PORT: "eighty" }, "PORT"],
  [{ SHOP_URL: "http://shop.example" }, "SHOP_URL"],
  [{ SHOP_URL: "shop" }, "SHOP_URL"],
  [{ SHOP_URL: "https://shop.example/beauty" }, "SHOP_URL"],
  [{ TRUST_PROXY: "sometimes" }, "TRUST_PROXY"],
  [{ PAYSTACK_SECRET_KEY: "pk_test_public" }, "PAYSTACK_SECRET_KEY"],
  [{ PAYSTACK_SECRET_KEY: "sk_live_real" }, "PAYSTACK_SECRET_KEY is a live key"],
  [{ ADMIN_EMAIL: "owner@example.com" }, "ADMIN_PASSWORD"],
  [{ S3_BUCKET: "media" }, "S3_ACCESS_KEY_ID"],
  [{ SMTP_URL: "smtp://127.0.0.1" }, "MAIL_FROM"],
])("%j is refused, naming %s", (env, name) => {
  expect(() => parseConfig(env)).toThrow(name);
});
