import { expect, expectAccessible, test } from "./fixtures";

const PHONE = { width: 360, height: 740 };
const cards = (page) => page.getByRole("main").locator('li a[href^="/product/"]');

test("a shopper filters, sorts, pages and searches", async ({ page, javaScriptEnabled }) => {
  const main = page.getByRole("main");
  const press = (name) =>
    javaScriptEnabled || main.getByRole("button", { name, exact: true }).click();

  await page.goto("/collections/all");
  await expect(cards(page)).toHaveCount(24);
  await main.getByRole("link", { name: "Next" }).click();
  await expect(main).toContainText("Page 2 of 2");

  await main.getByRole("checkbox", { name: "Lip 4" }).check();
  await press("Apply filters");
  await expect(main.getByRole("heading", { level: 1 })).toHaveText("Lip");
  await main.getByLabel("Sort by").selectOption("Price: High to Low");
  await press("Sort");
  await expect(cards(page).first()).toHaveText("Camwood Satin Lip Colour");
  await main.getByLabel("To (₦)").fill("5,500");
  await main.getByRole("button", { name: "Apply filters" }).click();
  await expect(cards(page)).toHaveText(["Zobo Tinted Lip Balm", "Shea & Honey Lip Balm"]);
  await expectAccessible(page);

  await main.getByRole("link", { name: "Remove filter: Lip" }).click();
  await expect(page).toHaveURL("/collections/all?sortBy=priceDesc&maxPrice=5%2C500");
  await expect(main.getByRole("checkbox", { name: "Lip" })).not.toBeChecked();

  await page.getByRole("searchbox").fill("moistriser");
  await page.getByRole("searchbox").press("Enter");
  await expect(main).toContainText("No products found.");
  await main.getByRole("link", { name: "moisturiser" }).click();
  await expect(cards(page).first()).toContainText("Moisturiser");
  await expect(page.getByRole("searchbox")).toHaveValue("moisturiser");
});

test("typing searches after a pause, keeps the focus and adds one step of history @js", async ({
  page,
}) => {
  const box = page.getByRole("searchbox");
  await page.goto("/returns");
  await box.pressSequentially("ose");
  await expect(page).toHaveURL("/collections/all?search=ose");
  await page.keyboard.type(" dudu");
  await expect(page).toHaveURL("/collections/all?search=ose+dudu");
  await expect(cards(page)).toHaveText(["Ọṣẹ Dúdú Cream Wash"]);
  await expect(box).toBeFocused();

  await page.goBack();
  await expect(page).toHaveURL("/returns");
  await expect(box).toHaveValue("");
  await expectAccessible(page);
});

test("on a phone the menu and the filters open", async ({ page, javaScriptEnabled }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/delivery");
  await page.getByLabel("Menu").first().click();
  await expectAccessible(page);
  await page
    .getByRole("navigation", { name: "Menu" })
    .getByRole("link", { name: "Perfume" })
    .click();
  await expect(cards(page)).toHaveCount(5);
  await expect(page.getByRole("navigation", { name: "Menu" })).toBeHidden();

  await page
    .getByRole(javaScriptEnabled ? "button" : "link", { name: "Filters", exact: true })
    .click();
  // Only its largest bottle costs this much.
  await page.getByLabel("From (₦)").fill("80000");
  await page
    .getByRole("button", { name: javaScriptEnabled ? /^Show \d/ : "Apply filters" })
    .click();
  await expect(cards(page)).toHaveText(["Frangipani Rain"]);
  await expect(page.getByLabel("From (₦)")).toBeHidden();
});

test("testimonials play one at a time, and no video loads before a tap", async ({ page }) => {
  const videos = [];
  page.on("request", (request) => request.url().endsWith(".mp4") && videos.push(request.url()));
  await page.goto("/");
  await page.getByRole("link", { name: "Slide 3 of 4" }).click();
  await expect(page.getByRole("link", { name: "Shop hair" })).toBeVisible();
  await page.getByRole("link", { name: "Testimonials" }).click();
  await expect(page.getByRole("link", { name: /^Play video/ })).toHaveCount(10);
  expect(videos).toEqual([]);

  await page.getByRole("link", { name: "Play video: Sample customer 1," }).click();
  await page.getByRole("link", { name: "Play video: Sample customer 2," }).click();
  await expect(page.locator("video")).toHaveAttribute("aria-label", /customer 2/);
  await expect.poll(() => videos.length).toBeGreaterThan(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Close video/ }).click();
  await expect(page.locator("video")).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a playing testimonial closes by touch @js", async ({ page }) => {
    await page.goto("/review");
    await page.getByRole("link", { name: "Play video: Sample customer 1," }).tap();
    const { x, y, width } = await page.locator("video").boundingBox();
    await page.touchscreen.tap(x + width / 2, y + 60);
    await expect(page.locator("video")).toHaveCount(0);
  });
});

test("the home page's carousel scrolls, and its videos follow each other @js", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Pause slides" }).click();
  await expectAccessible(page);

  const track = page.getByRole("region", { name: "New Arrivals" }).getByRole("list");
  await expect(page.getByRole("button", { name: "Scroll left" })).toBeDisabled();
  await page.getByRole("button", { name: "Scroll right" }).click();
  await expect(track).toHaveJSProperty("scrollLeft", 300);
  await track.evaluate((list) => list.scrollTo({ left: list.scrollWidth, behavior: "instant" }));
  await expect(page.getByRole("button", { name: "Scroll right" })).toBeDisabled();

  await page.getByRole("link", { name: "Watch video" }).click();
  await expectAccessible(page);
  const video = page.getByRole("dialog").locator("video");
  await video.evaluate((playing) => playing.pause());
  await video.focus();
  for (const next of [2, 3, 1]) {
    await expect.poll(() => video.evaluate(({ duration }) => duration)).toBeGreaterThan(0);
    await video.evaluate((playing) => {
      playing.currentTime = playing.duration - 0.05;
      return playing.play();
    });
    await expect(page.getByRole("dialog")).toHaveAccessibleName(`Video ${next} of 3`);
    await expect(video).toBeFocused();
  }
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Watch video" })).toBeFocused();

  await cards(page).last().click();
  await expect(page).toHaveURL(/\/product\//);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});
