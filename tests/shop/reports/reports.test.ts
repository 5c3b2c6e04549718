import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { moneyBreaches } from "~/domain/consistency";
import { storeCreditOver } from "~/domain/customers/store-credit";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { setVat } from "~/domain/orders/invoice";
import { findOrder } from "~/domain/orders/view";
import { reportPage, reportRows, totalsFor } from "~/domain/reports/figures";
import { salesOverTime, totalSales } from "~/domain/reports/sales";
import { formatDay } from "~/lib/dates";
import { vatNote } from "~/lib/orders/invoice";
import { usualPeriods } from "~/lib/reports/figures";
import { reportFrom, vatSchema } from "~/lib/schemas/reports";
import { enter } from "../../support/counter";
import { aProduct, aUser, buy, checkOut, naira, putInCart } from "../../support/factories";
import { withShop } from "../../support/shop";
import { playMonth } from "./month";

const shop = withShop();

const periodOf = (from, to) => reportFrom(new URLSearchParams({ from, to })).period;
const addUp = (things, read) => things.reduce((total, thing) => total + read(thing), 0);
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
  "a month of mixed orders is reported as a bookkeeper works it out, to the kobo",
  { timeout: 60_000 },
  () => {
    const { sales, credit } = playMonth();
    const inJanuary = sales.filter(({ day }) => day.startsWith("2027-01"));
    const january = periodOf("2027-01-01", "2027-01-31");
    const expected = bookkeeping(inJanuary);

    // Only the second before Lagos's new year, and the first of its February, fall outside.
    expect(inJanuary).toEqual(sales.slice(1, -1));
    expect(Object.values(expected)).not.toContain(0);
    expect(totalsFor(january)).toEqual(expected);

    for (const by of ["day", "method", "channel"]) {
      const rows = [...reportRows(by, january)].map(({ id, label, ...figures }) => [
        by === "day" ? id : label,
        figures,
      ]);
      expect(Object.fromEntries(rows)).toEqual(bookkeepingBy(by, inJanuary));
    }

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

test("the doctor notices an order that the reports have lost", async () => {
  await buy(shop.gateway, aProduct());
  db.$client.exec("DELETE FROM order_sales");
  expect(moneyBreaches().join()).toMatch(/orders whose stored figures are out of date/);
});
