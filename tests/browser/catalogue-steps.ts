import { aPhoto } from "../support/photos";
import { expect } from "./fixtures";

export const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });

export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) await box(scope, label).fill(value);
}

/** With JavaScript the file goes at once, and this waits until it has arrived or been refused. */
export async function pick(picker, buffer) {
  await picker.setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await expect(picker.page().getByRole("button", { name: "Uploading..." })).toHaveCount(0);
}

export async function fillProduct(page, values = {}) {
  await fillIn(page, {
    Name: "Sample body butter",
    Description: "A sample product.",
    Price: "12,500",
    "Count In Stock": "5",
    SKU: "SAMPLE-1",
    Brand: "Sample brand",
    Collections: "Everyday",
    ...values,
  });
  await page.getByLabel("Gender").fill("women");
  await page.getByLabel("Category").selectOption("Body Cream");
  if (!values.Sizes) await page.getByLabel("No sizes").check();
  if (!values["Skin Color"]) await page.getByLabel("No skin colours").check();
}

/**
 * Adds a product with two photos: 5 of "Sample body butter" at ₦12,500, with no options, at
 * /product/sample-body-butter. `values` replaces any of that, by label.
 */
export async function addProduct(page, values = {}, origin = "") {
  await page.goto(`${origin}/admin/products/add`);
  await fillProduct(page, values);
  await pick(page.getByLabel("Upload Image 1"), await aPhoto("peru"));
  await pick(page.getByLabel("Upload Image 2"), await aPhoto("wheat"));
  await page.getByRole("button", { name: "Create Product" }).click();
  await expect(page.getByText("Product created successfully!")).toBeVisible();
}

/** Presses "Save" on a settings or content page that was opened with `goto`. */
export async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Changes saved")).toBeVisible();
}

/** `values` are by label: "Shop name", "Email", "Phone", "WhatsApp number", "Address". */
export async function saveShopSettings(page, values, origin = "") {
  await page.goto(`${origin}/admin/settings`);
  await fillIn(page, values);
  await save(page);
}
