import { DAY } from "~/lib/clock";
import { STATEMENT_LIMITS, STATEMENT_PAGE } from "~/lib/payments/statement";
import { GROUPINGS } from "~/lib/reports/figures";
import { openForm } from "../../tests/support/page-forms";
import { multipart } from "../../tests/support/photos";
import { aStatement } from "../../tests/support/statements";
import { visitor } from "../../tests/support/visitor";
import { ACCOUNT } from "../../tests/support/ways-to-pay";
import { sampleProduct } from "../catalogue";
import { withShopOf } from "../serve";
import { LARGE } from "../shops";

const inAdmin = (path) => `/admin${path}`;
const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);
const reportsOver = (days) =>
  Object.keys(GROUPINGS).map(
    (by) => `/admin/reports?by=${by}&from=${daysAgo(days)}&to=${daysAgo(0)}`,
  );

/** Measured besides every page that a phone's More links to. */
const HARDER = [
  ...["", "/orders", "/packing", "/counter", "/new-order", "/counter/takings"].map(inAdmin),
  ...["/payments", "/payments/transfers", "/payments/statement", "/riders"].map(inAdmin),
  "/admin/orders?search=buyer+19999",
  "/admin/orders?search=0802+001+2345",
  "/admin/orders?payment=refund-due",
  "/admin/orders?status=delivered&page=3000",
  "/admin/products?search=baobab",
  "/admin/users?search=buyer1234",
  "/admin/new-order?who=sa",
  "/admin/new-order?who=2345",
  "/admin/new-order?customer=1234&same=both&search=baobab",
  "/admin/counter?add=1&search=shea",
  `/admin/counter/takings?day=${daysAgo(3)}`,
  "/admin/search?q=buyer+19999",
  "/admin/search?q=baobab",
  "/admin/orders?search=baobab",
  "/admin/customers/1234",
  "/admin/customers/1234/merge?search=buyer",
  "/admin/customers?search=buyer+19999",
  "/admin/customers?bought=shea",
  "/admin/customers?quietDays=90&minSpend=20000&sort=spend",
  "/admin/customers?sort=name&page=300",
  "/admin/letters/1",
  "/admin/letters/1/whatsapp",
  "/admin/payments/statement/500",
  "/admin/payments/statement/done",
  ...reportsOver(30),
  ...reportsOver(731),
];

async function timeOf(owner, path) {
  const started = performance.now();
  const { status } = await owner.get(path);
  if (status !== 200) throw new Error(`${path} answered ${status}`);
  return Math.round(performance.now() - started);
}

/** 200 chat orders that wait for a transfer, and a statement with as many credits as are matched. */
async function awaitTransfers(owner) {
  await (await openForm(owner, "/admin/settings/payments")).save({ transfer: "on", ...ACCOUNT });
  for (let order = 100; order < 300; order += 1) {
    const { status } = await owner.post("/admin/new-order?index", {
      formId: crypto.randomUUID(),
      [`units.v${order * 3}`]: 1,
      channel: "whatsapp",
      method: "transfer",
      name: `Chat buyer${order}`,
      phone: `0803 123 4${order}`,
    });
    if (status !== 303) throw new Error(`Entering an order answered ${status}`);
  }

  const credits = Array.from({ length: STATEMENT_LIMITS.matched }, (_, at) => ({
    at: Date.now(),
    sender: `CHAT BUYER${at}`,
    amount: sampleProduct(Math.max(0, at - 1)).price * 100,
  }));
  const file = Buffer.from(aStatement("OPay", credits));
  await owner.post(STATEMENT_PAGE, multipart({ file }));
  const { text } = await owner.get(STATEMENT_PAGE);
  if (!text.includes("Sure matches (200)")) throw new Error("The statement was not matched");
}

/** One request at a time, at 10,000 products and 100,000 orders. */
export const backOffice = () =>
  withShopOf(LARGE, async (shop) => {
    const owner = visitor(shop);
    await owner.logIn(shop.admin);
    await awaitTransfers(owner);
    await owner.post("/admin/letters/new/edit", { subject: "News", body: "Hello", minSpend: 1 });
    const [menu] = (await owner.get("/admin/more")).text.match(/<main.*<\/main>/s);
    const paths = new Set([...menu.matchAll(/href="(\/admin[^"]*)"/g)].map(([, path]) => path));

    const rows = {};
    for (const path of [...paths, ...HARDER]) {
      const times = [];
      while (times.length < 9) times.push(await timeOf(owner, path));
      rows[path] = { "first ms": times[0], "median ms": times.sort((a, b) => a - b)[4] };
    }
    return rows;
  });
