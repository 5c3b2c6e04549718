import { expect, test } from "vitest";
import { recallBatch } from "~/domain/batches/recall";
import { archiveProduct, editProduct } from "~/domain/catalogue/editing/details";
import { pricedVariants } from "~/domain/catalogue/priced-variants";
import { isLikelyRename } from "~/lib/catalogue/likeness";
import { aBatch } from "../../support/batches";
import { aProduct, aUser, buy } from "../../support/factories";
import {
  importing,
  importRows,
  lines,
  storedProduct,
  storedVariants,
} from "../../support/importing";
import { withShop } from "../../support/shop";

const shop = withShop();
const BY = { actorId: null };
const said = ({ warnings }) => warnings.map(({ message }) => message).join("\n");
const sizes = () => storedVariants().map(({ choice, stock }) => `${choice} ${stock}`);

test("a preview shows each change, and the stock can be left alone", async () => {
  const file = (price) =>
    lines("Name,Size,Price,Stock,Brand", `Oil,S,${price},10,Root`, "Oil,L,7000,4,Root");
  await importing(file(4000));
  await buy(shop.gateway, { variantId: storedProduct("Oil").variants[0].id }, { quantity: 5 });

  expect(await importing(file(4500).replace("Root", "Leaf"), { dryRun: true })).toMatchObject({
    changes: [{ name: "Oil", changes: ["S: price ₦4,000 → ₦4,500", "Brand “Root” → “Leaf”"] }],
    countChanges: [{ name: "Oil", changes: ["S: 5 → 10"] }],
  });
  await importing(file(4500), { keepsStock: true });
  expect(storedVariants()).toMatchObject([
    { price: 4500, stock: 5 },
    { price: 7000, stock: 4 },
  ]);
});

test.each([
  ["handle", "Handle,Name,Price", "soap,Soap,700"],
  ["name", "Name,Price", "Soap,700"],
])("a deleted product stays deleted, known by its %s", async (_how, ...file) => {
  await importRows(...file);
  archiveProduct(storedProduct("Soap").id, null);

  const report = await importRows(...file);
  expect(report).toMatchObject({ created: 0, updated: 0, skipped: 1, errors: [] });
  expect([said(report), storedVariants()]).toEqual([
    expect.stringContaining("Soap was deleted in the shop"),
    [],
  ]);
});

test("a name and a size that were corrected in the shop stay corrected", async () => {
  const file = ["Name,Size,Price,Stock", "Shea Buter,250ml,4000,3", "Shea Buter,500ml,7000,4"];
  await importRows(...file);
  const renames = [{ option: "Size", from: "500ml", to: "450ml" }];
  editProduct(
    storedProduct("Shea Buter").id,
    { name: "Whipped Shea", options: { size: ["250ml", "450ml"] }, renames },
    BY,
  );

  const report = await importRows(...file);
  expect(said(report)).toMatch(/is called Whipped Shea in the shop.*\n500ml is 450ml in the shop/);
  expect(storedVariants()).toMatchObject([
    { name: "Whipped Shea", choice: "250ml" },
    { choice: "450ml" },
  ]);
});

test("a size that was dropped in the shop stays dropped", async () => {
  const file = ["Name,Size,Price,Stock", "Oil,S,4000,3", "Oil,L,7000,0"];
  await importRows(...file);
  editProduct(storedProduct("Oil").id, { options: { size: ["S"] } }, BY);
  expect([said(await importRows(...file)), sizes()]).toEqual([
    expect.stringContaining("L was dropped in the shop"),
    ["S 3"],
  ]);
});

test("a name or a size that was corrected in the file is pointed out", async () => {
  await importRows("Name,Size,Price", "Shea Buter,S,4000", "Oil,100ml,4000", "Oil,200ml,7000");
  const file = lines("Name,Size,Price", "Shea Butter,S,4000", "Oil,100ml,4000", "Oil,250ml,7000");
  expect(said(await importing(file, { dryRun: true }))).toMatch(
    /Shea Butter is new, and looks like Shea Buter in the shop.*\n250ml is new, and 200ml is not in the file/,
  );
});

test.each([[["S", "L"]], [undefined]])(
  "counts given to sizes (%j before) come out of the batch that they shared",
  async (before) => {
    const product = aProduct({ name: "Oil", sizes: before, stock: 0 });
    const batchId = aBatch(product, aUser(), { number: "B1", quantity: 10 });
    await importRows("Name,Size,Price,Stock", "Oil,S,5000,6", "Oil,L,5000,4");
    expect(sizes()).toEqual(["S 6", "L 4"]);

    recallBatch(batchId, null);
    expect(pricedVariants(product.id).map(({ sellable }) => sellable)).toEqual([0, 0]);
  },
);

test("a stock list with a row for each of a product's variants sets them all", async () => {
  await importRows("Name,Size,SKU,Price,Stock", "Oil,S,O-S,4000,3", "Oil,L,O-L,7000,4");
  await importRows("SKU,Price,Stock", "O-S,4100,8", "O-L,7100,9");
  expect(storedVariants()).toMatchObject([
    { price: 4100, stock: 8 },
    { price: 7100, stock: 9 },
  ]);
});

test.each([
  ["X-Large", "XX-Large"],
  ["Shade A", "Shade B"],
  ["Light", "Night"],
])("%s is not taken for %s", async (old, fresh) => {
  await importRows("Name,Size,Price,Stock", `Bonnet,${old},3500,7`);
  await importRows("Name,Size,Price,Stock", `Bonnet,${fresh},5000,2`);
  expect(sizes()).toEqual([`${old} 7`, `${fresh} 2`]);
  expect(isLikelyRename(old, fresh)).toBe(false);
});

test("a SKU that would turn one product into quite another is pointed out", async () => {
  await importRows("Name,SKU,Price", "Soap,1,500");
  expect(said(await importRows("Name,SKU,Price", "Lipstick,1,900"))).toContain(
    "Lipstick has the SKU of Soap",
  );
});
