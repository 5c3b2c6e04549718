import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pricedVariants } from "~/domain/catalogue/priced-variants";
import { importing, importRows, storedProduct, storedVariants } from "../../support/importing";
import { withShop } from "../../support/shop";

withShop();

const importSample = (name, options?) =>
  importing(readFileSync(`tests/shop/importing/files/${name}.csv`), options);
const said = (problems) => problems.map(({ message }) => message).join("\n");
const sold = () =>
  storedVariants().map(({ name, choice, price, salePrice, stock }) =>
    [name, choice, salePrice ? `${price}>${salePrice}` : price, `×${stock}`]
      .filter(Boolean)
      .join(" "),
  );

describe("markup", () => {
  test("WooCommerce's entities and page-builder tags do not reach shoppers", async () => {
    expect((await importSample("woo-ampersand")).errors).toEqual([]);

    expect(storedProduct("Hair & Scalp Oil")).toMatchObject({
      category: "Bath & Body",
      brand: "Root & Leaf",
      description: "First line\nSecond line",
      options: [{ name: "Scent", values: ["Rose & Oud", "Mint, Lime"] }],
    });
    expect(storedProduct("Clay Mask").description).toBe("Draws out oil.");
  });

  test("its pending and hidden products are drafts, its costs are read, and [notes] stay", async () => {
    await importRows(
      "Type,Name,Published,Visibility in catalog,Regular price,Cost of goods,Description",
      "simple,Pending,2,visible,100,60,",
      "simple,Hidden,1,hidden,100,,",
      "simple,Shown,1,search,100,,Now [new] in 50 ml",
    );

    expect(storedProduct("Pending")).toMatchObject({ draft: true, variants: [{ cost: 6000 }] });
    expect(storedProduct("Hidden").draft).toBe(true);
    expect(storedProduct("Shown")).toMatchObject({
      draft: false,
      description: "Now [new] in 50 ml",
    });
  });

  test("a name is plain text, and its address keeps Hausa letters", async () => {
    await importSample("html-in-name");
    await importSample("hausa-letter");

    expect(storedProduct("Aloe Gel").slug).toBe("aloe-gel");
    expect(storedProduct("Ƙamshi Turare").slug).toBe("kamshi-turare");
    expect(await importSample("hausa-letter")).toMatchObject({ created: 0, updated: 1 });
  });
});

describe("Shopify's stock", () => {
  test("products without counts are pointed out, and the inventory file gives them", async () => {
    const { warnings } = await importSample("shopify-products-no-stock");
    expect(said(warnings)).toMatch(/no count for 2 new products.*sold out.*inventory export/);

    expect(await importSample("shopify-inventory")).toMatchObject({
      updated: 2,
      errors: [],
      warnings: [],
    });
    expect(sold()).toEqual([
      "Aloe Gel 3000 ×6",
      "Body Oil 100ml 4000 ×4",
      "Body Oil 200ml 7000 ×2",
    ]);

    expect((await importSample("shopify-inventory-two-locations")).errors).toEqual([]);
    expect(sold()[0]).toBe("Aloe Gel 3000 ×9");
  });

  test("units promised to orders are not counted, and a new count wins", async () => {
    await importSample("shopify-products-no-stock");
    await importRows(
      "Handle,Title,Option1 Name,Option1 Value,Location,Available (not editable),On hand (current),On hand (new)",
      "body-oil,Old Name,Size,100ml,Main,3,5,",
      "body-oil,Old Name,Size,100ml,Store,not stocked,not stocked,",
      "body-oil,Old Name,Size,200ml,Main,1,1,8",
    );
    expect(sold().slice(1)).toEqual(["Body Oil 100ml 4000 ×3", "Body Oil 200ml 7000 ×8"]);
  });

  test("an inventory file adds no products", async () => {
    const { errors } = await importSample("shopify-inventory");
    expect(said(errors)).toMatch(/Aloe Gel is not in the shop. Import the products first/);
    expect(sold()).toEqual([]);
  });

  test("uncounted stock and gift cards are pointed out", async () => {
    const { warnings } = await importRows(
      "Handle,Title,Variant Price,Variant Inventory Tracker,Variant Inventory Qty,Gift Card",
      "soap,Soap,500,,0,false",
      "card,Gift Card,5000,shopify,9,true",
    );
    expect(said(warnings)).toMatch(/Shopify did not count the stock of Soap[^]*Gift card.*a draft/);
    expect(storedProduct("Gift Card").draft).toBe(true);
  });
});

describe("other formats", () => {
  test("Wix", async () => {
    expect(await importSample("wix-catalog")).toMatchObject({ format: "Wix", errors: [] });

    expect(sold()).toEqual([
      "Aloe Gel 3000 ×0",
      "Retired Balm 2000 ×5",
      "Sale Toner 10000>7000 ×5",
      "Body Oil 100ml 4000 ×4",
      "Body Oil 200ml 7000 ×2",
    ]);
    expect(storedProduct("Retired Balm").draft).toBe(true);
    expect(storedProduct("Aloe Gel")).toMatchObject({
      slug: "aloe-gel",
      collections: ["Face", "New"],
    });
    expect(storedProduct("Body Oil").sharedCount).toBe(0);
    expect(await importSample("wix-catalog")).toMatchObject({
      created: 0,
      changes: [],
      countChanges: [],
    });
  });

  test("Wix's discount follows a surcharge, and a hidden variant is left out", async () => {
    const { warnings } = await importRows(
      "handleId,fieldType,name,price,surcharge,visible,discountMode,discountValue,inventory,productOptionName1,productOptionDescription1",
      "p,Product,Tint,4000,,true,AMOUNT,500,InStock,Shade,#f00:Red;#00f:Blue;#000:Black",
      "p,Variant,,,-1000,true,,,3,,#f00:Red",
      "p,Variant,,,0,true,,,OutOfStock,,#00f:Blue",
      "p,Variant,,,0,false,,,2,,#000:Black",
    );
    expect(sold()).toEqual(["Tint Red 3000>2500 ×3", "Tint Blue 4000>3500 ×0"]);
    expect(said(warnings)).toMatch(/hides this variant/);
  });

  test("a Meta feed, whose ended sale stays ended", async () => {
    const { warnings } = await importSample("meta-feed");

    expect(sold()).toEqual(["Aloe Gel 3000 ×6", "Old Sale Toner 10000 ×4"]);
    expect(storedProduct("Aloe Gel").sku).toBe("M1");
    expect(said(warnings)).toMatch(/The sale is over/);
  });

  const ENDED = "Red,6000,1000,2020-01-01/2020-01-31";
  const RUNNING = "Pink,5000,4000,2020-01-01/2099-01-31";
  const UNDATED = "Plum,5000,4500,";
  test.each([
    [ENDED, RUNNING, UNDATED],
    [UNDATED, RUNNING, ENDED],
  ])("each variant's sale keeps its own dates (%s first)", async (...rows) => {
    await importRows(
      "item_group_id,title,availability,image_link,color,price,sale_price,sale_price_effective_date",
      ...rows.map((row) => `g,Tint,in stock,,${row}`),
    );
    const charged = pricedVariants(storedProduct("Tint").id).map(({ choice, price }) => [
      choice.Colour,
      price / 100,
    ]);
    expect(Object.fromEntries(charged)).toEqual({ Red: 6000, Pink: 4000, Plum: 4500 });
  });

  test.each(["square-items", "bumpa-shaped", "unknown-option-headings"])(
    "%s has one product in two sizes",
    async (name) => {
      expect((await importSample(name)).errors).toEqual([]);

      expect(storedProduct("Body Oil").options).toEqual([
        { name: "Size", values: ["100ml", "200ml"] },
      ]);
      expect(sold().filter((row) => row.startsWith("Body Oil"))).toEqual([
        expect.stringMatching(/^Body Oil 100ml 4000 ×[40]$/),
        expect.stringMatching(/^Body Oil 200ml 7000 ×[20]$/),
      ]);
    },
  );

  test("Square's locations add up, and its archived items are drafts", async () => {
    await importRows(
      "Token,Item Name,Variation Name,Categories,Price,Archived,Current Quantity Shop,Current Quantity Store",
      "T1,Soap,Regular,SOAPS (AAAAAAAAAAAAAAAAAAAAAAAA),500,N,4,3",
      "T2,Balm,Regular,,900,Y,1,",
    );
    expect(sold()).toEqual(["Soap 500 ×7", "Balm 900 ×1"]);
    expect(storedProduct("Soap").category).toBe("SOAPS");
    expect(storedProduct("Balm").draft).toBe(true);
  });
});

describe("an owner's own list", () => {
  test("section rows are categories, and Out of Stock is 0", async () => {
    expect(await importSample("section-rows")).toMatchObject({ created: 2, errors: [] });
    expect(storedProduct("Black Soap").category).toBe("SOAPS");
    expect(storedProduct("Body Oil").category).toBe("OILS");

    await importRows("Name,Size,Price,Stock", "Body Oil,100 ml,4000,5");
    await importSample("section-rows");
    expect(sold()[1]).toBe("Body Oil 100 ml 4000 ×0");
  });

  test("a section row may have a remark beside it", async () => {
    await importRows("Name,Price,Remarks", "SOAPS,,checked", "Black Soap,500,checked");
    expect(storedProduct("Black Soap").category).toBe("SOAPS");
  });

  test("a product without a price is no section", async () => {
    await importRows("Name,Price,Stock", "Toner,,", "Soap,500,1");
    expect(storedProduct("Toner").draft).toBe(true);
    expect(storedProduct("Soap").category).toBeNull();
  });

  test("a discount is read when it says what it is", async () => {
    const { errors } = await importRows(
      "Name,Price,Discount",
      "A,4999,15%",
      "B,4000,₦500",
      "C,4000,10",
    );
    expect(sold()).toEqual(["A 4999>4249.15 ×0", "B 4000>3500 ×0"]);
    expect(said(errors)).toMatch(/Discount “10” could mean two things/);
  });

  test.each([
    ["Show on website", "no", "yes", "which products are shown"],
    ["Easter promo", "400", "", "what products cost"],
    ["Scent", "Rose", "Mint", "which variant a row is"],
  ])("the column %s is not dropped on a guess", async (heading, first, second, bearing) => {
    const rows = [`Name,Price,${heading}`, `Soap,500,${first}`, `Soap,600,${second}`];
    await expect(importRows(...rows)).rejects.toThrow(
      `“${heading}” is not understood, and seems to say ${bearing}`,
    );
    expect(sold()).toEqual([]);
  });

  test("another shop's price column that is left out is named", async () => {
    const { warnings } = await importRows(
      "Handle,Title,Variant Price,Price / International,Variant Grams",
      "a,A,500,2,30",
    );
    expect(said(warnings)).toContain("“Price / International” was left out");
    expect(said(warnings)).not.toContain("Grams");
  });
});
