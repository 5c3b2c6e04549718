import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { stockItems } from "~/db/schema";
import { aProduct, buy } from "../../support/factories";
import { withServedShop } from "../../support/served-shop";
import { freePort, runShea } from "../../support/server";

const shop = withServedShop();
const doctor = (changes) => runShea(["doctor"], { ...shop.settings, ...changes });
const failures = ({ output }) => [...output.matchAll(/^failed (\w+)/gm)].map(([, name]) => name);

test("a sound shop passes while it runs", async () => {
  await buy(shop.gateway, aProduct());
  const report = await doctor();
  expect(report.status).toBe(0);
  expect(report.output).toContain("the key is accepted");
});

test("a wrong key, a silent bucket and a silent mail server are each named", async () => {
  const nobody = `127.0.0.1:${await freePort()}`;
  const report = await doctor({
    PAYSTACK_SECRET_KEY: "sk_test_wrong",
    SMTP_URL: `smtp://${nobody}`,
    MAIL_FROM: "shop@example.com",
    S3_ENDPOINT: `http://${nobody}`,
    S3_BUCKET: "media",
    S3_ACCESS_KEY_ID: "sample",
    S3_SECRET_ACCESS_KEY: "sample",
  });
  expect(report.status).toBe(1);
  expect(failures(report)).toEqual(["Storage", "Mail", "Paystack"]);
});

test("a count that was changed behind the ledger's back is found", async () => {
  aProduct();
  db.update(stockItems).set({ onHand: 99 }).run();
  expect(failures(await doctor())).toEqual(["Stock"]);
});
