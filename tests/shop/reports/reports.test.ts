import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { moneyBreaches } from "~/domain/consistency";
import { storeCreditOver } from "~/domain/customers/store-credit";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { setVat } from "~/domain/orders/invoice";
import { findOrder } from "~/domain/orders/view";
import { reportPage, reportRows } from "~/domain/reports/breakdowns";
import { accountsFor, totalsFor } from "~/domain/reports/figures";
import { salesOverTime, totalSales } from "~/domain/reports/sales";
import { formatDay } from "~/lib/dates";
import { vatNote } from "~/lib/orders/invoice";
import { periodBefore, usualPeriods } from "~/lib/reports/figures";
import { reportFrom } from "~/lib/schemas/reports";
import { vatSchema } from "~/lib/schemas/settings";
import { bookCsv, breakdownCsv } from "~/workflows/report-files";
import { enter } from "../../support/counter";
import { aProduct, aUser, buy, checkOut, naira, putInCart } from "../../support/factories";
import { withShop } from "../../support/shop";
import { playMonth } from "./month";

const shop = withShop();

const periodOf = (from, to) => reportFrom(new URLSearchParams({ from, to })).period;
const addUp = (things, read) => things.reduce((total, thing) => total + read(thing), 0);
const rowsOf = async (pieces) =>
  parse(await text(Readable.from(pieces)), { columns: true, bom: true });
const koboIn = (column) => (row) => Math.round(row[column] * 100);
const keptOf = (sale) => sale.sales - sale.discounts + sale.delivery - sale.refunds;

function bookkeeping(all) {
  const sold = all.filter((sale) => !sale.cancelled);
  const lines = all.flatMap((sale) => sale.lines);
  const net = addUp(sold, keptOf);
  const vat = addUp(sold, (sale) =>
    Math.round((keptOf(sale) * sale.vatPercent) / (100 + sale.vatPercent)),
  );
  const fees = addUp(all, (sale) => sale.fees);
  const cost = addUp(lines, (line) => line.gone * (line.cost ?? 0));
  const plain = ["sales", "discounts", "delivery", "refunds", "owing"];
  return {
    ...Object.fromEntries(plain.map((figure) => [figure, addUp(sold, (sale) => sale[figure])])),
    orders: sold.length,
    net,
    vat,
    fees,
    cost,
    margin: net - vat - fees - cost,
    units: addUp(sold, (sale) => addUp(sale.lines, (line) => line.units)),
    uncosted: addUp(lines, (line) => (line.cost === null ? line.gone : 0)),
  };
}

function bookkeepingBy(key, sales) {
  const groups = [...new Set(sales.map((sale) => sale[key]))];
  return Object.fromEntries(
    groups.map((one) => [one, bookkeeping(sales.filter((sale) => sale[key] === one))]),
  );
}

test(
  "a month of mixed orders is reported down to its profit as a bookkeeper works it out, to the kobo",
  { timeout: 60_000 },
  async () => {
    const { sales, expenses, credit } = playMonth();
    const inJanuary = sales.filter(({ day }) => day.startsWith("2027-01"));
    const january = periodOf("2027-01-01", "2027-01-31");
    const expected = bookkeeping(inJanuary);

    // Only the second before Lagos's new year, and the first of its February, fall outside.
    expect(inJanuary).toEqual(sales.slice(1, -1));
    expect(Object.values(expected)).not.toContain(0);
    expect(totalsFor(january)).toEqual(expected);

    for (const by of ["day", "method", "channel", "source", "code"]) {
      const rows = [...reportRows(by, january)].map(
        ({ id, label, expenses, profit, ...figures }) => [by === "day" ? id : label, figures],
      );
      expect(Object.fromEntries(rows)).toEqual(bookkeepingBy(by, inJanuary));
    }

    const spent = expenses.filter(({ day }) => day.startsWith("2027-01"));
    const spentOn = (kind) => addUp(spent, (one) => (one.kind === kind ? one.amount : 0));
    const spending = {
      adverts: spentOn("adverts"),
      rent: spentOn("rent"),
      delivery: addUp(inJanuary, (sale) => sale.courier),
    };
    const profit = expected.margin - spending.adverts - spending.rent - spending.delivery;
    expect(Object.values(spending)).not.toContain(0);
    expect(accountsFor(january)).toEqual({ period: january, totals: expected, spending, profit });
    expect(accountsFor(periodBefore(january)).profit).toBe(
      bookkeeping([sales[0]]).margin - expenses[0].amount,
    );
    for (const by of ["day", "month"]) {
      expect(addUp(await rowsOf(breakdownCsv(by, january)), koboIn("Profit"))).toBe(profit);
    }

    const orders = await rowsOf(bookCsv("orders", january));
    expect(
      orders.map((row) => [
        row.Date,
        koboIn("Net sales")(row),
        koboIn("Paid to rider or courier")(row),
      ]),
    ).toEqual(inJanuary.map((sale) => [sale.day, sale.cancelled ? 0 : keptOf(sale), sale.courier]));

    // In the end, the money that moved is what the orders came to, and what is still to move.
    const ever = periodOf("0001-01-01", "9999-12-31");
    const money = await rowsOf(bookCsv("money", ever));
    const paidOut = addUp(expenses, (one) => one.amount) + addUp(sales, (sale) => sale.courier);
    const { net, owing, fees } = bookkeeping(sales);
    const heldForCustomers =
      addUp(credit, ({ change }) => change) + addUp(sales, (sale) => sale.dueBack ?? 0);
    expect(addUp(money, koboIn("In")) - addUp(money, koboIn("Out"))).toBe(
      net - owing + heldForCustomers - paidOut,
    );
    expect(addUp(money, koboIn("Paystack fee"))).toBe(fees);
    expect(addUp(await rowsOf(bookCsv("expenses", ever)), koboIn("Amount"))).toBe(paidOut);
    // Refunds went two days after their orders, and are on the days on which they went.
    const refundDays = money.flatMap((row) => (row.What === "Refund" ? row.Date : []));
    expect(refundDays[0]).toBe(sales[3 + 7].day);

    const products = [...reportRows("product", january)];
    const linesOf = (some, name) =>
      some.flatMap(({ lines }) => lines).filter((line) => line.name === name);
    expect(products).toHaveLength(3);
    for (const row of products) {
      const sold = linesOf(
        inJanuary.filter((sale) => !sale.cancelled),
        row.label,
      );
      expect(row).toMatchObject({
        units: addUp(sold, (line) => line.units),
        sales: addUp(sold, (line) => line.units * line.price),
        refunds: addUp(sold, (line) => line.refunds),
        cost: addUp(linesOf(inJanuary, row.label), (line) => line.gone * (line.cost ?? 0)),
      });
    }
    expect(addUp(products, (row) => row.discounts)).toBe(expected.discounts);
    expect(reportPage("product", january, { page: 2, size: 2 }).items).toEqual(products.slice(2));

    const always = salesOverTime(periodOf("0001-01-01", "9999-12-31")).bars;
    expect(always.map((bar) => [formatDay(bar.day), bar.sales])).toEqual([
      ["2026-12-01", keptOf(sales[0])],
      ["2027-01-01", expected.net],
      ["2027-02-01", keptOf(sales.at(-1))],
    ]);
    expect(totalSales()).toBe(bookkeeping(sales).net);

    const lateJanuary = credit.filter(({ day }) => day >= "2027-01-16" && day <= "2027-01-31");
    const changeOf = (entries) => addUp(entries, ({ change }) => change);
    const moves = {
      opening: changeOf(credit.filter(({ day }) => day < "2027-01-16")),
      kept: changeOf(lateJanuary.filter(({ change }) => change > 0)),
      spent: changeOf(lateJanuary.filter(({ change }) => change < 0)),
      closing: changeOf(credit.filter(({ day }) => day <= "2027-01-31")),
    };
    expect(Object.values(moves)).not.toContain(0);
    expect(storeCreditOver(periodOf("2027-01-16", "2027-01-31"))).toEqual({
      ...moves,
      paidBack: 0,
    });
    expect(moneyBreaches()).toEqual([]);
  },
);

test("invoices are numbered as orders are placed, with no gap for what never became one", async () => {
  const product = aProduct({ stock: 5 });
  const staff = aUser({ role: "staff" });
  const first = await buy(shop.gateway, product);

  const browser = aUser();
  putInCart(browser, product);
  const abandoned = checkOut(browser);
  // This one is placed, then refused and undone.
  expect(() => enter(staff, [[product, 1]], { method: "on-delivery" })).toThrow(/does not offer/);
  cancelOrder(first, {});
  const second = enter(staff, [[product, 1]]);

  expect([first, abandoned, second].map((id) => findOrder(id).invoiceNumber)).toEqual([1, null, 2]);
});

test("VAT is off at first, changes no total, and stays on an order at the rate of its day", async () => {
  const product = aProduct({ price: naira(10_750) });
  const before = await buy(shop.gateway, product);
  setVat({ charged: true, percent: 7.5, taxId: "" });
  const during = await buy(shop.gateway, product);
  setVat({ charged: false, percent: 20, taxId: "" });

  const noteOn = ({ total, vatRate }) => vatNote(total, vatRate);
  expect(noteOn(findOrder(before))).toBeUndefined();
  expect(noteOn(findOrder(during))).toBe("Includes ₦750 VAT at 7.5%");
  expect(totalsFor(usualPeriods(Date.now())["Last 7 days"])).toMatchObject({
    net: naira(21_500),
    vat: naira(750),
  });
  const accepted = [7.5, 0.07, 7.555, -1, 101].map(
    (percent) => vatSchema.safeParse({ percent }).success,
  );
  expect(accepted).toEqual([true, true, false, false, false]);
});

test("the usual periods follow Lagos over the new year, and reversed dates are turned round", () => {
  const { Today, "Last month": lastMonth } = usualPeriods(Date.parse("2026-12-31T23:30:00Z"));
  expect(Today).toEqual(periodOf("2027-01-01", "2027-01-01"));
  expect(lastMonth).toEqual(periodOf("2026-12-31", "2026-12-01"));
  expect(periodOf("2027-02-30", "2027-03-09")).toEqual(periodOf("2027-03-01", "2027-03-09"));
});

test.each([
  ["2027-03-01", "2027-03-31", "2027-02-01", "2027-02-28"],
  ["2027-02-01", "2027-02-28", "2027-01-01", "2027-01-31"],
  ["2027-03-01", "2027-03-09", "2027-02-01", "2027-02-09"],
  ["2027-03-01", "2027-03-30", "2027-02-01", "2027-02-28"],
  ["2027-01-01", "2027-03-31", "2026-10-01", "2026-12-31"],
  ["2026-04-01", "2027-03-09", "2025-04-01", "2026-03-09"],
  ["2027-03-03", "2027-03-09", "2027-02-24", "2027-03-02"],
  ["2027-03-01", "2027-03-01", "2027-02-28", "2027-02-28"],
])("the period before %s to %s is %s to %s", (from, to, ...before) => {
  expect(periodBefore(periodOf(from, to))).toEqual(periodOf(...before));
});

test("a customer's first order that stands is new, and one with no customer is neither", () => {
  const product = aProduct({ price: naira(1000) });
  const staff = aUser({ role: "staff" });
  const [first] = [1, 2, 3].map((units) => enter(staff, [[product, units]]));
  enter(staff, [[product, 4]], {
    phone: undefined,
    channel: "walk-in",
    method: "cash",
    handover: "taken",
  });
  const sales = () =>
    [...reportRows("customer", usualPeriods(Date.now())["Last 7 days"])].map((row) => [
      row.label,
      row.sales,
    ]);

  const unknown = ["Not known", naira(4000)];
  expect(sales()).toEqual([
    ["New customers", naira(1000)],
    ["Returning customers", naira(5000)],
    unknown,
  ]);
  cancelOrder(first, {});
  expect(sales()).toEqual([
    ["New customers", naira(2000)],
    ["Returning customers", naira(3000)],
    unknown,
  ]);
});

test("the doctor notices an order that the reports have lost", async () => {
  await buy(shop.gateway, aProduct());
  db.$client.exec("DELETE FROM order_sales");
  expect(moneyBreaches().join()).toMatch(/orders whose stored figures are out of date/);
});
