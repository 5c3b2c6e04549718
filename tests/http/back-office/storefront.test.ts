import { JSDOM } from "jsdom";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { findCategory } from "~/domain/catalogue/categories";
import { listPages } from "~/domain/pages";
import { getSettings, saveSettings } from "~/domain/settings";
import { updateProduct } from "../../support/catalogue";
import { aProduct } from "../../support/factories";
import { openForm } from "../../support/page-forms";
import { aPhoto, multipart } from "../../support/photos";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { orderByChat } from "../../support/ways-to-pay";

const shop = withServedShop();

const [BRAND, HOME, MENU] = ["settings/brand", "content/home", "content/menu"].map(
  (page) => `/admin/${page}`,
);
const HAIR = "/collections/all?category=hair";

let owner;
let comb;
beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
  const inCategory = (slug) => ({ categoryId: findCategory(slug).id });
  comb = aProduct({ name: "Wide Comb", ...inCategory("hair") });
  aProduct({ name: "Mint Balm", brand: "Sample & Co", ...inCategory("lip") });
  aProduct({ name: "Rose Balm", collections: ["Dry skin"], ...inCategory("lip") });
});

const save = async (path, changes) => (await openForm(owner, path)).save(changes);
const shown = async (path = "/") => new JSDOM((await visitor(shop).get(path)).text).window.document;
const textsOf = async (selector) =>
  [...(await shown()).querySelectorAll(selector)].map((one) => one.textContent.trim());
const menu = () => textsOf("nav[aria-label=Shop] a");
const tiles = () => textsOf("[aria-label='Shop by category'] a");

describe("the brand", () => {
  const GREEN = { accent: "14342B", background: "#fff", fonts: "classic" };

  test("a preview shows the choice and saves nothing", async () => {
    const preview = await save(BRAND, {
      ...GREEN,
      announcement: "Free <b>gift",
      intent: "preview",
    });
    expect(preview.words).toContain("Nothing is saved until you press Save. Free &lt;b&gt;gift");
    expect(preview.fields.get("accent")).toBe("14342B");
    expect(getSettings("brand").accent).toBe("#a4472a");
  });

  test("a colour that would be hard to read is refused, with one that would do", async () => {
    const { words } = await save(BRAND, { accent: "#ffc0cb" });
    const [, better] = words.match(/hard to read in this colour. Try the darker (#\w{6})/);
    expect((await save(BRAND, { accent: better })).isSaved).toBe(true);
    expect((await save(BRAND, { background: "#222" })).words).toContain("Try the lighter");
  });

  test("every page wears it, with the announcement and social links", async () => {
    await save(BRAND, {
      ...GREEN,
      announcement: "Free gift",
      announcementPath: shop.url + HAIR,
      "social.instagram": "@sample.shop",
    });
    const page = await shown("/cart");
    expect(page.documentElement.getAttribute("style")).toContain("--accent:#14342b");
    expect(page.documentElement.dataset.fonts).toBe("classic");
    expect(page.querySelector("link[as=font]").href).toContain("garamond");
    expect(page.querySelector("[aria-label=Announcement] a").getAttribute("href")).toBe(HAIR);
    expect(page.querySelector("footer [href*=instagram]").href).toBe(
      "https://www.instagram.com/sample.shop",
    );
  });

  test.each([
    { "social.x": "javascript:alert(1)" },
    { announcementPath: "//a.example" },
    { accent: "red;x" },
  ])("%j is refused", async (changes) => expect((await save(BRAND, changes)).isSaved).toBe(false));

  test("the logo becomes the favicon, whole in a square", async () => {
    const { fields } = await openForm(owner, BRAND);
    const logo = await aPhoto("navy", { width: 600, height: 150, format: "png" });
    await owner.post(BRAND, multipart({ ...Object.fromEntries(fields), "image:logo": logo }));

    const icon = await fetch(shop.url + (await shown()).querySelector("link[rel=icon]").href);
    const picture = sharp(await icon.arrayBuffer());
    expect(await picture.metadata()).toMatchObject({ format: "png", width: 192, height: 192 });
    expect([...(await picture.raw().toBuffer()).subarray(0, 3)]).toEqual([255, 255, 255]);
  });

  test("a form that was opened before the logo changed leaves it alone", async () => {
    const { logo } = getSettings("shop");
    saveSettings("shop", { logo: null });
    const earlier = [await openForm(owner, "/admin/settings"), await openForm(owner, BRAND)];
    saveSettings("shop", { logo });

    for (const form of earlier) expect((await form.save()).isSaved).toBe(true);
    expect(getSettings("shop").logo.key).toBe(logo.key);
  });

  test("an announcement cannot link to a page that is not there", async () => {
    const { words } = await save(BRAND, { announcement: "Sale", announcementPath: "/nope" });
    expect(words).toContain("The shop has no page at that address");
  });

  test("an invoice has the logo, the accent and the fonts", async () => {
    await save(BRAND, GREEN);
    const { text } = await owner.get(`/admin/orders/${orderByChat(comb)}/invoice`);
    const { documentElement: page } = new JSDOM(text).window.document;
    expect(page.getAttribute("style")).toContain("--accent:#14342b");
    expect(page.dataset.fonts).toBe("classic");
    expect(page.querySelector("article img").src).toContain(getSettings("shop").logo.key);
  });
});

describe("the home page and the menu", () => {
  test("an untouched form leaves them following the catalogue", async () => {
    for (const path of [HOME, MENU]) expect((await save(path)).isSaved).toBe(true);
    expect(await menu()).toEqual(["All Products", "Hair", "Lip"]);

    const scent = aProduct({ name: "Oud", categoryId: findCategory("perfume").id });
    expect(await menu()).toContain("Perfume");
    expect(await tiles()).toEqual(["Hair", "Perfume", "Lip", "All Products"]);
    updateProduct(scent.id, { draft: true });
  });

  test("she orders and names tiles, and adds rows of a collection and a brand", async () => {
    await save(HOME, {
      "tiles[0].position": "2",
      "tiles[0].label": "Wash day",
      "tiles[2].remove": "on",
      "rows[0].path": "/collections/dry-skin",
      "rows[1].path": "/collections/all?brand=sample-co",
    });
    expect(await tiles()).toEqual(["Lip", "Wash day"]);
    expect(await textsOf("[aria-label='Dry skin'] li a")).toEqual(["Rose Balm"]);
    expect(await textsOf("[aria-label='Sample & Co'] li a")).toEqual(["Mint Balm"]);
    const brand = await shown("/collections/all?brand=sample-co");
    expect(brand.querySelector("h1").textContent).toBe("Sample & Co");
  });

  test("a choice that runs empty is hidden, survives a save, and comes back", async () => {
    updateProduct(comb.id, { draft: true });
    expect(await tiles()).toEqual(["Lip"]);
    expect(await textsOf("[aria-label=Announcement] a")).toEqual([]);
    expect((await visitor(shop).get("/sitemap.xml")).text).not.toContain("hair");

    expect((await save(HOME)).words).toContain("Hair (empty, so not shown)");
    updateProduct(comb.id, { draft: false });
    expect(await tiles()).toEqual(["Lip", "Wash day"]);
  });

  test("the featured product is found by name, and gives way while it cannot be bought", async () => {
    expect((await save(HOME, { featured: "balm" })).words).toMatch(/This could be “\w+ Balm” or/);
    expect((await save(HOME, { featured: "saffron" })).words).toContain("No product in the shop");
    await save(HOME, { featured: "wide comb" });
    expect(await textsOf("[aria-label=Featured] h3")).toEqual(["Wide Comb"]);

    updateProduct(comb.id, { draft: true });
    expect(await textsOf("[aria-label='Best Seller'] h3")).toEqual([expect.stringMatching(/Balm/)]);
    updateProduct(comb.id, { draft: false });
  });

  test("her choices can be forgotten", async () => {
    await save(HOME, { reset: "on" });
    expect(await tiles()).toEqual(["Hair", "Lip", "All Products"]);
  });
});

describe("her own pages", () => {
  const ADD = "/admin/content/pages/add";
  const ABOUT = { title: "About Ọ̀ṣun", body: "## Our story\n<i>Since</i> 2020" };
  const edit = () => `/admin/content/pages/${listPages()[0].id}`;

  test("a page is previewed, saved once, and linked from the footer", async () => {
    expect((await save(ADD, { ...ABOUT, intent: "preview" })).words).toContain("Save. Our story");
    await save(ADD, ABOUT);
    expect((await save(ADD, ABOUT)).words).toContain("already has this address");

    const page = await shown("/pages/about-osun");
    expect(page.querySelector("article h2").textContent).toBe("Our story");
    expect(page.querySelector("article p").textContent).toBe("<i>Since</i> 2020");
    expect(await textsOf("footer [href='/pages/about-osun']")).toEqual([ABOUT.title]);
  });

  test("its menu link follows it to a new address, and hides with a draft", async () => {
    await save(MENU, { "links[3].path": "/pages/about-osun" });
    await save(edit(), { slug: "/pages/about" });
    expect(await textsOf("nav[aria-label=Shop] [href='/pages/about']")).toEqual([ABOUT.title]);

    await save(edit(), { draft: "on" });
    expect(await menu()).not.toContain(ABOUT.title);
    expect((await visitor(shop).get("/pages/about")).status).toBe(404);

    await owner.post(`${edit()}/delete`);
    expect(getSettings("menu").links).toHaveLength(3);
  });
});

test("set-up takes a fee for everywhere else, and the short checkout in one step", async () => {
  const step = (fields) => owner.post("/admin?index", fields);
  expect(wordsOf(await step({ intent: "delivery-fee", fee: "plenty" }))).toContain(
    "amount in Naira",
  );
  await step({ intent: "delivery-fee", fee: "4,500" });
  expect(wordsOf(await owner.get("/admin"))).toContain("Delivery everywhere else now costs ₦4,500");
  await step({ intent: "short-checkout" });

  const list = wordsOf(await owner.get("/admin"));
  for (const label of ["Make it your brand", "Set delivery fees", "Shorten the checkout"]) {
    expect(list).toContain(`${label} Done`);
  }
  const guest = visitor(shop);
  await guest.post("/cart", { intent: "add", productId: comb.id, quantity: 1 });
  const checkout = wordsOf(await guest.get("/checkout"));
  expect(checkout).toContain("₦4,500");
  expect(checkout).not.toContain("Free Delivery");
});
