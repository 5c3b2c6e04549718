import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startDemo } from "../support/server";

export { expect };

export const test = base.extend({
  /** One demo shop for each worker. Tests that change it use things of their own. */
  demo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find fixtures
    async ({}, provide) => {
      const demo = await startDemo();
      await provide(demo);
      await demo.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  baseURL: ({ demo }, provide) => provide(demo.url),

  /** Fails the test on any script, hydration or content security error. */
  async page({ page, javaScriptEnabled }, provide) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // Chromium also reports every 4xx answer, which is how a form is refused.
      const isRefusal = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isRefusal) errors.push(message.text());
    });

    // Without this wait, a test meant for JavaScript would often race ahead and run without it.
    const goto = page.goto.bind(page);
    page.goto = async (...args) => {
      const response = await goto(...args);
      if (javaScriptEnabled) await hydrated(page);
      return response;
    };

    await provide(page);
    expect(errors).toEqual([]);
  },
});

/** Gives each test a `shop` of its own, from `start`. */
export const testWithShop = (start) =>
  test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find fixtures
    async shop({}, provide) {
      const shop = await start();
      await provide(shop);
      await shop.stop();
    },
    baseURL: ({ shop }, provide) => provide(shop.url),
  });

const hasJavaScript = () => test.info().project.use.javaScriptEnabled !== false;

async function hydrated(page) {
  await expect(page.locator('html[data-js=""]')).toHaveCount(0);
}

/** axe is a script, so the project with JavaScript speaks for both. */
export async function expectAccessible(page) {
  if (!hasJavaScript()) return;
  await hydrated(page);
  const { violations } = await new AxeBuilder({ page })
    // Otherwise each check opens a second tab, for the sake of frames that the shop does not have.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`,
  );
  expect(found).toEqual([]);
}
