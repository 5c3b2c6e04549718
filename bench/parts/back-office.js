import { DAY } from "~/lib/clock";
import { GROUPINGS } from "~/lib/reports/figures";
import { visitor } from "../../tests/support/visitor";
import { withShopOf } from "../serve";
import { LARGE } from "../shops";

const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);
const reportsOver = (days) =>
  Object.keys(GROUPINGS).map(
    (by) => `/admin/reports?by=${by}&from=${daysAgo(days)}&to=${daysAgo(0)}`,
  );

/** Measured besides every page that the back office's menu links to. */
const HARDER = [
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
  ...reportsOver(30),
  ...reportsOver(731),
];

async function timeOf(owner, path) {
  const started = performance.now();
  const { status } = await owner.get(path);
  if (status !== 200) throw new Error(`${path} answered ${status}`);
  return Math.round(performance.now() - started);
}

/** One request at a time, at 10,000 products and 100,000 orders. */
export const backOffice = () =>
  withShopOf(LARGE, async (shop) => {
    const owner = visitor(shop);
    await owner.logIn(shop.admin);
    const [menu] = (await owner.get("/admin")).text.match(/<nav.*?<\/nav>/s);
    const paths = new Set([...menu.matchAll(/href="(\/admin[^"]*)"/g)].map(([, path]) => path));

    const rows = {};
    for (const path of [...paths, ...HARDER]) {
      const times = [];
      while (times.length < 9) times.push(await timeOf(owner, path));
      rows[path] = { "first ms": times[0], "median ms": times.sort((a, b) => a - b)[4] };
    }
    return rows;
  });
