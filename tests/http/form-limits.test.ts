import { beforeAll, describe, expect, test } from "vitest";
import { variantsOf } from "~/domain/catalogue/variants";
import { aProduct } from "../support/factories";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

const times = (count, nameOf) => Array.from({ length: count }, (_, index) => nameOf(index));

const PAST_LIMITS = [
  ["a huge index", ["a[10000000]"], "at most 1000 rows"],
  ["an index that overflows", [`a[${"9".repeat(40)}]`], "at most 1000 rows"],
  ["a huge index after a dot", ["a[0]", "a.10000000"], "at most 1000 rows"],
  ["a huge index with no dot", ["a[0][0]", "a[0]10000000"], "at most 1000 rows"],
  ["many long lists", times(3, (index) => `a${index}[999]`), "2500 in all"],
  ["lists in a list", times(30, (index) => `a[${index}][99]`), "2500 in all"],
  ["one name too often", times(2501, () => "a"), "at most 2500 fields"],
  ["a deep name", ["a.".repeat(9)], "in 8 parts"],
  ["a long name", ["a".repeat(201)], "at most 200 characters"],
];

function multipartOf(names) {
  const form = new FormData();
  for (const name of names) form.append(name, "1");
  return form;
}

const plainOf = (names) => new URLSearchParams(multipartOf(names));

describe.each(PAST_LIMITS)("%s", (_, names, reason) => {
  test.each([
    ["a plain form", () => visitor(shop).post("/login", plainOf(names))],
    ["a multipart form", () => visitor(shop).post("/login", multipartOf(names))],
    ["a form with pickers", () => owner.post("/admin/products/add", multipartOf(names))],
    ["a query", () => visitor(shop).get(`/collections/all?${plainOf(names)}`)],
  ])("in %s gets a small 400 that states the limit", async (_, send) => {
    const { status, text } = await send();
    expect(status).toBe(400);
    expect(text).toContain(reason);
    expect(text.length).toBeLessThan(20_000);
  });
});

test("a picker's name is held to the limits too", async () => {
  const form = new FormData();
  form.append("image:images[10000000].url", new Blob(["not a picture"]), "photo.jpg");
  const { status, text } = await owner.post("/admin/products/add", form);
  expect([status, text.includes("at most 1000 rows")]).toEqual([400, true]);
});

test.each([
  ["one field", 1, 300_000],
  ["many fields", 30, 10_000],
])("too much text in %s beside files is refused, not cut short", async (_, count, size) => {
  const form = new FormData();
  for (const name of times(count, (index) => `a${index}`)) form.append(name, "x".repeat(size));
  expect((await owner.post("/admin/content/policies", form)).status).toBe(413);
});

test("a JSON body has a limit on its values", async () => {
  const { status, text } = await visitor(shop).send("/api/users/login", {
    method: "POST",
    body: JSON.stringify({ email: times(10_001, () => 1) }),
  });
  expect([status, JSON.parse(text).message]).toEqual([
    400,
    "The body can have at most 10000 values",
  ]);
});

test("the largest grid of variants is within the limits", async () => {
  const options = [
    { name: "Size", values: times(25, (index) => `${index} ml`) },
    { name: "Scent", values: times(10, (index) => `Scent ${index}`) },
  ];
  const { id, variantIds } = aProduct({ options });
  const cells = variantIds.flatMap((variantId, row) =>
    Object.entries({
      id: variantId,
      sku: `S${row}`,
      price: 9,
      discountPrice: 8,
      cost: 7,
      stock: 6,
    }).map(([name, value]) => [`variants[${row}].${name}`, value]),
  );

  const answer = await owner.post(`/admin/products/${id}/variants`, [...cells, ["ledgerMark", 0]]);
  expect(answer.status).toBe(303);
  expect(variantsOf(id).at(-1)).toMatchObject({ sku: "S249", price: 900 });
});

test("a query that is only a number, as some apps add, is no row", async () => {
  expect((await visitor(shop).get("/?1767225600000")).status).toBe(200);
});
