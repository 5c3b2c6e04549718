import { beforeAll, expect, test } from "vitest";
import { listPages, pageById, savePage } from "~/domain/pages";
import { findZone } from "~/domain/pricing/zones";
import { getSettings, saveSettings } from "~/domain/settings";
import { naira } from "../../support/factories";
import { openForm } from "../../support/page-forms";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";
import { aZone } from "../../support/zones";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
});

/** Opens a form twice and saves each, and answers with what the second was told. */
async function saveFromTwoTabs(path, first, second) {
  const [one, other] = [await openForm(owner, path), await openForm(owner, path)];
  expect((await one.save(first)).isSaved).toBe(true);
  return other.save(second);
}

test.each([
  ["shop", "/admin/settings", { tagline: "Soft skin" }, { address: "1 Sample Road" }],
  ["brand", "/admin/settings/brand", { accent: "#14342b" }, { announcement: "Open today" }],
  ["payments", "/admin/settings/payments", { accountNumber: "0123456789" }, { hoursToPay: 48 }],
  ["vat", "/admin/settings/vat", { taxId: "12345678-0001" }, { percent: 10 }],
  ["policies", "/admin/content/policies", { returns: "Seven days" }, { privacy: "We tell no one" }],
])("an older %s form keeps what was saved since it opened", async (section, path, one, other) => {
  expect((await saveFromTwoTabs(path, one, other)).isSaved).toBe(true);
  expect(getSettings(section)).toMatchObject({ ...one, ...other });
});

test("so it does with ticks, groups of ticks and social links", async () => {
  const checkout = "/admin/settings/checkout";
  await saveFromTwoTabs(checkout, { postalCodeRequired: null }, { channels: "ussd" });
  expect(getSettings("checkout")).toEqual({ postalCodeRequired: false, channels: ["ussd"] });

  await saveFromTwoTabs("/admin/settings/brand", { "social.x": "@a" }, { "social.tiktok": "@b" });
  expect(getSettings("brand").social).toEqual({
    x: "https://x.com/a",
    tiktok: "https://www.tiktok.com/@b",
  });
});

test("so do a delivery zone and a page", async () => {
  const zone = aZone({ name: "South", states: ["Rivers", "Delta"], fee: naira(3000) });
  await saveFromTwoTabs(`/admin/delivery/${zone.id}`, { fee: "4,500" }, { days: 6 });
  expect(findZone(zone.id)).toMatchObject({ fee: naira(4500), days: 6 });
  expect(findZone(zone.id).states.toSorted()).toEqual(["Delta", "Rivers"]);

  savePage({ title: "About", slug: "", body: "Old words", draft: false });
  const [{ id }] = listPages();
  await saveFromTwoTabs(
    `/admin/content/pages/${id}`,
    { body: "New words" },
    { title: "Our story" },
  );
  expect(pageById(id)).toMatchObject({ title: "Our story", body: "New words" });
});

test("the second person to change the bank account is asked first", async () => {
  const [theirs, mine] = [{ accountNumber: "1111111111" }, { accountNumber: "2222222222" }];
  const asked = await saveFromTwoTabs("/admin/settings/payments", theirs, mine);
  expect(asked.words).toContain("Someone changed this to “1111111111” after you opened this page");
  expect(getSettings("payments")).toMatchObject(theirs);

  await asked.save();
  expect(getSettings("payments")).toMatchObject(mine);
});

test("a 0 that is put before a tax ID is a change", async () => {
  saveSettings("vat", { taxId: "12345678" });
  await (await openForm(owner, "/admin/settings/vat")).save({ taxId: "012345678" });
  expect(getSettings("vat").taxId).toBe("012345678");
});

const slide = { eyebrow: "", heading: "New", text: "", linkLabel: "Shop", linkPath: "/" };
const links = [{ path: "/collections/all", label: "Everything" }];

test.each([
  ["/admin/content", "hero", { slides: [{ ...slide, pictures: [] }] }],
  ["/admin/content/videos", "hero", { videos: ["sample.mp4"] }],
  ["/admin/content/testimonials", "testimonials", { tiles: [{ name: "Sample", video: "a.mp4" }] }],
  ["/admin/content/home", "home", { rows: links }],
  ["/admin/content/menu", "menu", { links }],
])("an older form at %s asks before it replaces a list", async (path, section, theirs) => {
  const older = await openForm(owner, path);
  saveSettings(section, theirs);

  const asked = await older.save();
  expect(asked.words).toContain("Someone changed this page after you opened it");
  expect(getSettings(section)).toMatchObject(theirs);

  expect((await asked.save()).isSaved).toBe(true);
  expect(getSettings(section)).not.toMatchObject(theirs);
});
