import { expect, test } from "vitest";
import { importRows, storedProduct } from "../../support/importing";
import { withShop } from "../../support/shop";

withShop();

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

async function imported(body) {
  await importRows("Handle,Title,Body (HTML),Variant Price", `oil,Oil,${quoted(body)},5000`);
  const { description, ingredients, directions } = storedProduct("Oil");
  return { description, ingredients, directions };
}

test("headings and lists are kept, and fill Ingredients and How to use", async () => {
  const body = `<h2>Description</h2><p><span>A <strong>light </strong>oil.</span></p><p>&nbsp;</p>
    <h2>Application</h2><ol><li>Warm</li><li>Press in</li></ol>
    <h2><b>Benefits</b></h2><ul><li style="x">Soft</li><li></li><li>Vegan</li></ul>
    <h2>Ingredients:</h2><p>Marula*, Limonene*</p><h3>Allergens</h3><p>Nuts</p>`;
  expect(await imported(body)).toEqual({
    description: "A **light** oil.\n\n## Benefits\n\n- Soft\n\n- Vegan",
    directions: "1. Warm\n2. Press in",
    ingredients: "Marula*, Limonene*\n\n### Allergens\n\nNuts",
  });
});

test("a short line in bold is a heading, and a bold sentence is not", async () => {
  const body = "<p><b>Glow now!</b></p><p><strong>How to use:</strong><br>Twice a day</p>";
  expect(await imported(body)).toMatchObject({
    description: "**Glow now!**",
    directions: "Twice a day",
  });
});

test("bold that Markdown cannot write is left plain, with no stray stars", async () => {
  const body = "<p><b>Note:</b>shake. <b></b><b>One<br>two</b> <b>a <b>b</b></b></p>";
  expect((await imported(body)).description).toBe("Note:shake. One\ntwo a **b**");
});

test("a file with its own column for ingredients keeps its descriptions whole", async () => {
  const description = "Rich.\n\n## Ingredients\nShea";
  await importRows("Name,Price,Description,Ingredients", `Oil,5000,${quoted(description)},`);
  expect(storedProduct("Oil")).toMatchObject({ description, ingredients: "" });
});

test("a section too long for its field stays in the description", async () => {
  const { description, ingredients } = await imported(
    `<h2>Ingredients</h2>${"aqua ".repeat(1100)}`,
  );
  expect(ingredients).toBe("");
  expect(description).toHaveLength("## Ingredients\n\n".length + 5499);
});
