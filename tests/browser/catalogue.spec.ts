import { aPhoto, aVideo, fileOfBrand } from "../support/photos";
import { startLiveShop } from "../support/server";
import {
  addProduct,
  box,
  fillIn,
  fillProduct,
  pick,
  save,
  saveShopSettings,
} from "./catalogue-steps";
import { expect, expectAccessible, testWithShop } from "./fixtures";
import { logIn, openRowMenu } from "./steps";

/** Each test has an empty live shop, with its owner logged in. */
const test = testWithShop(startLiveShop);
test.beforeEach(({ page, shop }) => logIn(page, shop.admin));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const group = (page, name) => page.getByRole("group", { name, exact: true });
const openTab = (page, name) =>
  page.getByRole("main").getByRole("link", { name, exact: true }).click();

test("a refused product keeps its words and its photo, and is then created", async ({ page }) => {
  await page.goto("/admin/products/add");
  await fillProduct(page, { Name: "Sample perfume" });
  await pick(page.getByLabel("Upload Image 1"), await aPhoto());
  await pick(page.getByLabel("Upload Image 2"), fileOfBrand("heic"));
  await press(page, "Create Product");

  await expect(page.getByRole("link", { name: "Please upload both images" })).toBeVisible();
  await expect(page.getByLabel("Upload Image 2")).toHaveAccessibleDescription(/HEIC.*Use a JPEG/);
  await expect(page.getByAltText("Image 1 preview")).toBeVisible();
  await expect(box(page, "Name")).toHaveValue("Sample perfume");
  await expectAccessible(page);

  await pick(page.getByLabel("Upload Image 2"), await aPhoto("plum"));
  await press(page, "Create Product");
  await expect(page.getByText("Product created successfully!")).toBeVisible();
  await expect(box(page, "Name")).toHaveValue("");
  await expect(page.getByAltText(/preview/)).toHaveCount(0);
});

test("errors show on leaving a field, and an upload holds the form back @js", async ({ page }) => {
  await page.goto("/admin/products/add");
  await box(page, "Name").focus();
  await page.keyboard.press("Tab");
  await expect(box(page, "Name")).toHaveAccessibleDescription("Name is required");
  await expect(box(page, "Description")).toBeFocused();
  await box(page, "Name").fill("A");
  await expect(page.getByText("Name is required")).toHaveCount(0);

  const held = new Promise((resolve) => page.route("**/admin/uploads?*", resolve));
  const photo = { name: "photo.jpg", mimeType: "image/jpeg", buffer: await aPhoto() };
  await page.getByLabel("Upload Image 1").setInputFiles(photo);
  await expect(page.getByRole("button", { name: "Uploading..." })).toBeDisabled();
  await (await held).fulfill({ status: 413, body: "Too large for the proxy" });
  await expect(page.getByText("Image upload failed")).toBeVisible();
  await expect(page.getByText("Upload failed with status 413")).toBeVisible();

  await page.unroute("**/admin/uploads?*");
  await page.getByLabel("Upload Image 1").setInputFiles(photo);
  await expect(page.getByText("Image 1 uploaded")).toBeVisible();
});

test("the picture follows the variant that is chosen @js", async ({ page }) => {
  await addProduct(page, { Name: "Sample tint", SKU: "TINT", Sizes: "Small, Large" });
  await page.goto("/admin/products?search=sample+tint");
  await openTab(page, "Sample tint");
  await openTab(page, "Variants");
  await group(page, "Small").getByLabel("Picture").selectOption("Image 1");
  await group(page, "Large").getByLabel("Picture").selectOption("Image 2");
  await press(page, "Save variants");
  await expect(page.getByText("Variants saved")).toBeVisible();

  await page.goto("/product/sample-tint");
  const pictures = group(page, "Pictures").locator("img");
  const second = await pictures.nth(1).getAttribute("src");
  await page.getByRole("radio", { name: "Large" }).check();
  await expect(pictures.nth(1)).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("radio", { name: "Small" }).check();
  await expect(pictures.nth(0)).toBeInViewport({ ratio: 0.9 });

  await page.goto("/product/sample-tint?option0=Large");
  await expect(pictures.first()).toHaveAttribute("src", second);
});

test("the owner edits, stocks, copies, deletes and restores a product", async ({ page }) => {
  await addProduct(page, { Name: "Sample lotion", SKU: "LOTION", Sizes: "100 ml, 250 ml" });
  await page.goto("/admin/products?search=lotion");
  await expectAccessible(page);
  await openTab(page, "Sample lotion");

  const second = await page.getByAltText("Image 2 preview").getAttribute("src");
  await group(page, "Image 2").getByLabel("Position").selectOption("1");
  await pick(page.getByLabel("Upload Image 3"), await aPhoto("teal"));
  await fillIn(page, { "Discount Price": "9,000", "Count In Stock": "7" });
  await press(page, "Update Product");
  await expect(page.getByText("Product updated successfully!")).toBeVisible();
  await expect(page.getByAltText("Image 1 preview")).toHaveAttribute("src", second);
  await expect(group(page, "Image 3").getByLabel("Position")).toHaveValue("3");
  await expectAccessible(page);

  await openTab(page, "Variants");
  await fillIn(group(page, "250 ml"), { Price: "20,000", Cost: "8,000", Stock: "2" });
  await press(page, "Save variants");
  await expect(page.getByText("Variants saved")).toBeVisible();
  await expectAccessible(page);

  await openTab(page, "Stock");
  await openTab(page, "250 ml");
  await expect(page.getByRole("heading", { name: "Adjust: 250 ml" })).toBeVisible();
  for (const total of [12, 22]) {
    await fillIn(page, { Quantity: "10", Note: "From the supplier" });
    await box(page, "Quantity").press("Enter");
    await expect(page.getByText(`Stock is now ${total}`)).toBeVisible();
  }
  await expect(page.getByRole("row", { name: /Received.*From the supplier.*\+10/ })).toHaveCount(2);
  await expectAccessible(page);

  await press(page, "Duplicate Sample lotion");
  await expect(box(page, "Name")).toHaveValue("Sample lotion (copy)");
  await openTab(page, "Delete Sample lotion (copy)");
  await press(page, "Delete");
  await expect(page.getByText("Product deleted successfully!")).toBeVisible();
  // The larger size's first 2 came out of the shared 7, and 20 more were received.
  await expect(page.getByRole("row", { name: /Sample lotion.*From ₦9,000.*27/ })).toBeVisible();

  await page.goto("/admin/products?status=deleted");
  await openRowMenu(page);
  await press(page, "Restore Sample lotion (copy)");
  await expect(page.getByText("Product restored")).toBeVisible();
});

test("the owner sets up the shop's name, categories and content", async ({ page }) => {
  await saveShopSettings(page, { "Shop name": "Sample Glow", "WhatsApp number": "0802 123 4567" });
  await expect(page).toHaveTitle("Settings · Sample Glow");
  await expectAccessible(page);

  await page.goto("/admin/settings/checkout");
  await page.getByLabel("USSD").check();
  await save(page);
  await expect(page.getByLabel("USSD")).toBeChecked();
  await expect(page.getByLabel("Card")).toBeChecked();
  await expectAccessible(page);

  await page.goto("/admin/categories");
  await box(page, "New category").fill("Black Soap");
  await press(page, "Save categories");
  await expect(page.getByText("0 products · black-soap")).toBeVisible();
  await expectAccessible(page);

  await page.goto("/admin/content");
  await box(page, "Heading").fill("A sample slide");
  await pick(page.getByLabel("Upload first image"), await aPhoto());
  await save(page);
  await expect(box(group(page, "Slide 1"), "Button label")).toHaveValue("Shop now");
  await expectAccessible(page);

  await page.goto("/admin/content/testimonials");
  await box(page, "Name").fill("Sample customer");
  await pick(page.getByLabel("Upload video"), aVideo());
  await save(page);
  await expectAccessible(page);
  await page.goto("/review");
  await expect(page.getByText("Sample customer")).toBeVisible();

  await page.goto("/upload");
  await pick(page.getByLabel("Upload image"), await aPhoto());
  await press(page, "Upload");
  await expect(page.getByAltText("The uploaded image")).toBeVisible();
  await expectAccessible(page);
});
