import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { outbox, stockMovements } from "~/db/schema";
import { changeDetails } from "~/domain/customers/changes";
import { toCustomerDetail } from "~/domain/customers/detail";
import { addressesOf } from "~/domain/customers/history";
import { customerIds } from "~/domain/customers/list";
import { customerRow } from "~/domain/customers/records";
import { findSubscriber } from "~/domain/users/subscribers";
import { parseDay } from "~/lib/dates";
import { customersCsv } from "~/workflows/customers-csv";
import { aProduct, naira } from "../../support/factories";
import { importing, importRows, lines } from "../../support/importing";
import { withShop } from "../../support/shop";
import { orderByChat } from "../../support/ways-to-pay";

withShop();

const everyone = (filter = {}) =>
  customerIds(filter, "name").map((id) => toCustomerDetail(customerRow(id)));
const ADA = { label: "Ada Sample", phone: "+2348021234567", email: "ada@example.com" };

test.each([
  [
    "Shopify's older",
    "First Name,Last Name,Email,Address1,City,Province,Province Code,Country,Phone,Accepts Marketing,Total Spent,Tags,Note",
    'Ada,Sample,Ada@Example.com,1 Sample Street,Ikeja,Lagos,LA,Nigeria,0802 123 4567,yes,900,"VIP, Oily",Calls first',
  ],
  [
    "Shopify's current",
    "Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1,Default Address City,Default Address Province Code,Default Address Country Code,Default Address Phone,Phone,Total Spent,Note,Tags",
    `'71,Ada,Sample,ada@example.com,yes,1 Sample Street,Ikeja,LA,NG,'+2348021234567,,900,Calls first,"VIP, Oily"`,
  ],
  [
    "an owner's own",
    "Name;WhatsApp;E-mail;Address;City;State;Consent;Tags;Notes",
    "Ada Sample;8021234567;ada@example.com;1 Sample Street;Ikeja;Lagos State;Yes;vip, oily;Calls first",
  ],
])("%s file of customers is read, and read again adds nothing", async (_, ...rows) => {
  expect(await importRows(...rows)).toMatchObject({ created: 1, errors: [], warnings: [] });
  const first = everyone();
  expect(first).toMatchObject([
    { ...ADA, tags: ["vip", "oily"], note: "Calls first", hasConsent: true, spend: 0 },
  ]);
  expect(addressesOf(customerRow(first[0].id))).toMatchObject([
    { address: "1 Sample Street", city: "Ikeja", state: "Lagos", country: "Nigeria" },
  ]);

  expect(await importRows(...rows)).toMatchObject({ created: 0, updated: 1 });
  expect(everyone()).toEqual(first);
  expect(db.select().from(outbox).all()).toEqual([]);
});

test("consent needs a plain yes, and a file does not overrule a later no", async () => {
  const rows = [
    "Name,Email,Accepts marketing",
    "A,a@example.com,",
    "B,b@example.com,maybe",
    "C,c@example.com,yes",
  ];
  expect((await importRows(...rows)).warnings).toMatchObject([{ line: 3 }]);
  expect(everyone({ hasConsent: true })).toMatchObject([{ label: "C" }]);

  const { warnings } = await importRows(rows[0], "C,c@example.com,no");
  expect(warnings).toMatchObject([{ message: expect.stringContaining("earlier Yes stays") }]);

  changeDetails(everyone().at(-1).id, { hasConsent: false });
  await importRows(...rows);
  expect(everyone({ hasConsent: true })).toEqual([]);
  expect(findSubscriber({ email: "c@example.com" })).toBeUndefined();
});

test("WooCommerce's administrators and password hashes are not read", async () => {
  const report = await importRows(
    "user_email,user_pass,first_name,last_name,roles,billing_phone",
    "boss@example.com,$P$secret,The,Boss,administrator,",
    "ada@example.com,$P$secret,Ada,Sample,customer,08021234567",
  );
  expect(report).toMatchObject({ created: 1, skipped: 1 });
  expect(everyone()).toMatchObject([ADA]);
  expect(JSON.stringify(report)).not.toMatch(/secret|boss/i);
});

test("a preview counts as the import does, and a row that reaches no one is named", async () => {
  orderByChat(aProduct(), { name: "Ada Sample", phone: ADA.phone });
  const file = lines(
    "Name,Phone",
    "Ada,08021234567",
    "Bisi,08021234568",
    "Bisi,+234 802 123 4568",
    "Chi,2.34802E+12",
  );
  const outcome = {
    created: 1,
    updated: 2,
    errors: [{ line: 5, message: "Chi has no phone, email or Instagram handle" }],
  };
  expect(await importing(file, { dryRun: true })).toMatchObject(outcome);
  expect(everyone()).toHaveLength(1);
  expect(await importing(file)).toMatchObject(outcome);
  expect(everyone().map(({ label }) => label)).toEqual(["Ada Sample", "Bisi"]);
});

test("the shop's own export reads back unchanged", async () => {
  await importRows(
    "Name,Phone,Instagram,Tags,Note",
    '=Ada,"08021234567, 08021234568",@ada.glow,vip,<b> & co',
  );
  const before = everyone();
  const file = [];
  for await (const piece of customersCsv(customerIds({}))) file.push(piece);
  expect(await importing(file.join(""))).toMatchObject({ updated: 1, errors: [], warnings: [] });
  expect(everyone()).toEqual(before);
});

const SHOPIFY_ORDERS = [
  "Name,Email,Financial Status,Paid at,Currency,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Lineitem sku,Billing Name,Billing Phone,Shipping Address1,Shipping City,Cancelled at,Refunded Amount",
  "#1001,ada@example.com,partially_refunded,,NGN,9000.00,2026-03-04 10:15:00 +0100,2,Black Soap,2000.00,BS-1,Ada Sample,08021234567,1 Sample Street,Ikeja,,2000.00",
  "#1001,ada@example.com,,,,,2026-03-04 10:15:00 +0100,1,Marula Oil,5000.00,,,,,,,",
  "#1002,ada@example.com,pending,,NGN,4000.00,2026-04-01 09:00:00 +0100,1,Lip Balm,4000.00,,Ada Sample,,,,,0.00",
  "#1003,ada@example.com,voided,,NGN,700.00,2026-05-01 09:00:00 +0100,1,Comb,700.00,,Ada Sample,,,,2026-05-02 09:00:00 +0100,0.00",
  "#1004,bisi@example.com,paid,,USD,70.00,2026-05-01 09:00:00 +0100,1,Comb,70.00,,Bisi,,,,,0.00",
];

test("past orders become history once, and touch no stock, books or mail", async () => {
  aProduct({ name: "Black Soap", sku: "BS-1" });
  const count = (table) => db.$client.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  const books = () => [
    db.select().from(stockMovements).all(),
    ...["orders", "day_sales", "outbox"].map(count),
  ];
  const before = books();

  expect(await importRows(...SHOPIFY_ORDERS)).toMatchObject({
    created: 3,
    errors: [{ line: 6, message: "Currency “USD” is not Naira" }],
  });
  const savedAgain = SHOPIFY_ORDERS.map((row) => row.replace("#1", "1 "));
  expect(await importRows(...savedAgain)).toMatchObject({ created: 0, updated: 3 });
  expect(everyone()).toMatchObject([
    {
      ...ADA,
      orderCount: 2,
      spend: naira(7000),
      owing: 0,
      lastOrderAt: parseDay("2026-04-01"),
      hasConsent: false,
    },
  ]);
  expect(everyone({ bought: "marula" })).toHaveLength(1);
  expect(everyone({ bought: "comb" })).toEqual([]);
  expect(books()).toEqual(before);
});

test("past orders that cannot be told apart, or do not say what was paid, are named", async () => {
  const headings = "Order number,Date,Name,Phone,Total,Payment status";
  const report = await importRows(
    headings,
    "1,2026-04-03,Ada,08021234567,1000,",
    "1,2026-04-03,Bisi,08021234568,1000,",
    "2,2026-04-03,Ada,08021234567,2000,",
    "2,2026-04-03,Ada,08021234567,7000,",
    "3,2026-04-03,Ada,08021234567,,",
    "4,2026-04-03,Ada,08021234567,500,Part payment",
    "5,2026-04-03,Ada,08021234567,700,Paid",
  );
  expect(report.errors.map(({ line, column }) => `${line} ${column}`)).toEqual([
    "3 Phone",
    "5 Total",
    "6 Total",
  ]);
  expect(report.warnings).toMatchObject([{ line: 7 }]);

  const { errors } = await importRows(headings, "5,2026-04-03,Chi,08021234569,50000,Paid");
  expect(errors).toMatchObject([{ message: expect.stringContaining("for another customer") }]);
  expect(everyone()).toMatchObject([{ label: "Ada", spend: naira(700) }]);
});

test("a catalogue with a supplier's phone is still a catalogue", async () => {
  const report = await importRows("Name,Price,Phone", "Black Soap,2000,08021234567");
  expect([report.kind, report.created, everyone()]).toEqual(["products", 1, []]);
});
