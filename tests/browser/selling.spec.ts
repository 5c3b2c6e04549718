import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

test.use({ viewport: { width: 360, height: 640 } });

/** Starts where staff land, and counts each tap and each field that is typed in from there. */
async function startCounting(page) {
  await page.goto("/admin");
  const count = { taps: 0, fields: 0 };
  async function tap(control) {
    count.taps += 1;
    await control.click();
  }
  async function type(field, text) {
    await tap(field);
    count.fields += 1;
    await page.keyboard.type(text);
  }
  await tap(page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Sell" }));
  return { count, tap, type };
}

test("a cash sale of one item takes three taps, with no scrolling", async ({ page, demo }) => {
  const main = page.getByRole("main");
  await logIn(page, demo.staff);
  const { count, tap } = await startCounting(page);

  const tile = main.getByRole("list", { name: "Best sellers" }).getByRole("button").first();
  const [price] = (await tile.innerText()).match(/₦[\d,]+/);
  await expect(tile).toBeInViewport({ ratio: 1 });
  await tap(tile);
  const cash = main.getByRole("button", { name: "Cash", exact: true });
  await expect(cash).toBeInViewport({ ratio: 1 });
  await expect(main.getByRole("status")).toContainText(`Total ${price}`);
  await expectAccessible(page);
  await tap(cash);

  await expect(main.getByRole("article", { name: "Receipt" })).toContainText(`Cash ${price}`);
  expect(count).toEqual({ taps: 3, fields: 0 });
  await expectAccessible(page);

  await page.goto(`${page.url()}?paper=58`);
  await page.emulateMedia({ media: "print" });
  await expect(main.getByRole("link", { name: "Next sale" })).toBeHidden();
  const { width } = await main.getByRole("article", { name: "Receipt" }).boundingBox();
  expect((width / 96) * 25.4).toBeCloseTo(48, 0);
});

test("a repeat customer's chat order takes six taps and one typed field", async ({
  page,
  demo,
  javaScriptEnabled,
}) => {
  const main = page.getByRole("main");
  const button = (name) => main.getByRole("button", { name });
  const name = javaScriptEnabled ? "Zainab Sample" : "Yetunde Sample";
  const first = { name, handle: name.replace(" ", "."), search: "shea" };
  const place = { address: "7 Sample Close", city: "Lekki", state: "Lagos" };
  await logIn(page, demo.staff);
  await page.goto(`/admin/new-order?${new URLSearchParams({ ...first, ...place })}`);
  await main
    .getByRole("button", { name: /^Add (?!up)/, disabled: false })
    .first()
    .click();
  const [total] = (await button("Place the order for").innerText()).match(/₦[\d,]+/);
  await button("Place the order for").click();
  await expect(main.getByRole("heading", { name: /is placed/ })).toBeVisible();

  const { count, tap, type } = await startCounting(page);
  await tap(page.getByRole("link", { name: "Enter an order" }));
  // Without JavaScript, the keyboard's own Go key searches.
  await type(
    main.getByLabel("Find a customer"),
    name.slice(0, 4) + (javaScriptEnabled ? "" : "\n"),
  );
  await tap(button(name));
  await tap(button("Same items and address"));
  await expect(main.getByLabel("Address", { exact: true })).toHaveValue(place.address);
  await expect(button(`Place the order for ${total}`)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await tap(button(`Place the order for ${total}`));

  await expect(main.getByRole("heading", { name: /is placed/ })).toBeVisible();
  await expect(main.getByRole("heading", { name })).toBeVisible();
  expect(count).toEqual({ taps: 6, fields: 1 });
});

test("on a slow line, quick taps all count and the total follows typing @js", async ({
  page,
  demo,
}) => {
  const main = page.getByRole("main");
  await logIn(page, demo.staff);
  await page.goto("/admin/counter");
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route(/_data=/, (route) => answered.then(() => route.continue()));

  const tile = main.getByRole("list", { name: "Best sellers" }).getByRole("button").first();
  const price = Number((await tile.innerText()).match(/₦([\d,]+)/)[1].replaceAll(",", ""));
  await tile.click();
  await tile.click();
  await main.getByLabel("Cash given").fill(String(2 * price + 300));
  answer();

  await expect(main.getByLabel(/^Quantity of/)).toHaveValue("2");
  await expect(main.getByRole("status")).toContainText("Change ₦300");
  await page.reload();
  await expect(main.getByRole("status")).toContainText("Change ₦300");
});
