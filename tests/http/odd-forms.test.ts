import { readdirSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { builtRoutes } from "../support/routes";
import { ADDRESS } from "../support/samples";
import { startDemo } from "../support/server";
import { visitor } from "../support/visitor";

const SEED = Number(process.env.FORMS_SEED ?? 1);
const RUNS = Number(process.env.FORMS_RUNS ?? 20);

const routes = builtRoutes().filter((route) => route.hasAction || route.hasLoader);

/** The names that the shop's schemas and routes read, so that odd values get past the parsing. */
function namesInSource() {
  const files = ["app/lib/schemas", "app/routes", "app/web"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, "utf8")),
  );
  const read = files
    .join("")
    .matchAll(/\.(?:get|getAll|has)\("([a-z]\w*)"\)|^ {2,4}(\w+): \w+[.(]/gm);
  return [...new Set([...read].map(([, got, declared]) => got ?? declared))].sort();
}

const ODD_VALUES = [
  ...["", " ", "0", "1", "2", "-1", "1.5", "1e3", "1e400", "NaN", "9".repeat(16), "9".repeat(400)],
  ...["on", "null", "__proto__", "constructor", "toString", "[]", "{}", "%", "'", '"', "\\", "\0"],
  ...["a\r\nb", "\ud83e\udd51", "Ọṣẹ", "<b>", "//", "/\u0101", "/%", "/a\nb", "x".repeat(3000)],
  ...["0000-01-01", "9999-12-31", "2027-02-30", "sample@example.com", "0802 123 4567"],
];
const ODD_ENDINGS = [
  "",
  "",
  "",
  "[]",
  "[0]",
  "[999]",
  "[0][0]",
  ".a",
  "[1].id",
  ".length",
  "[",
  ".",
];

const decode = (html) =>
  html.replaceAll("&quot;", '"').replaceAll("&#x27;", "'").replaceAll("&amp;", "&");

/** Each form of a page as pairs of a name and a value, with one of its buttons pressed. */
function formsOn(html) {
  return [...html.matchAll(/<form.*?<\/form>/gs)].flatMap(([form]) => {
    const controls = [
      ...form.matchAll(/<(input|select|textarea|button)[^>]* name="([^"]+)"[^>]*>/g),
    ];
    const pairOf = ([tag, , name]) => [name, decode(/ value="([^"]*)"/.exec(tag)?.[1] || "1")];
    const fields = controls.filter(([, kind]) => kind !== "button").map(pairOf);
    const buttons = controls.filter(([, kind]) => kind === "button").map(pairOf);
    const action = decode(/<form[^>]* action="([^"?]*)/.exec(form)?.[1] ?? "");
    const ways = buttons.length > 0 ? buttons.map((button) => [...fields, button]) : [fields];
    return ways.map((pairs) => ({ action, pairs }));
  });
}

let demo, owner, row;
const [seenForms, answers] = [[], []];

beforeAll(async () => {
  demo = await startDemo();
  const books = new Database(`${demo.dataDir}/shop.sqlite`, { readonly: true });
  row = (query) => books.prepare(query).pluck().get();
  owner = visitor(demo);
  await owner.logIn(demo.admin);
  await owner.post("/cart", { intent: "set", variantId: 1, quantity: 1 });
  const checkout = await owner.post("/checkout", ADDRESS);
  expect(checkout.location).toMatch(/^\/checkout\/\w+$/);

  const catalogue = new FormData();
  catalogue.append("file", new Blob(["Name,Price,Other\nSample soap,900,1"]), "sample.csv");
  await owner.post("/admin/import?index", catalogue);

  for (const { pattern } of routes) {
    seenForms.push(...formsOn((await owner.get(addressOf(pattern))).text));
  }
  return () => books.close();
});

afterAll(() => demo.stop());

/** With ids that exist, so that the form is reached. */
function addressOf(pattern) {
  const unpaid = "FROM orders WHERE status = 'processing' ORDER BY paid, id";
  const ids = [
    [/^\/o\//, `SELECT link_token ${unpaid}`],
    [/^\/checkout\//, "SELECT id FROM orders WHERE status = 'checkout' ORDER BY created_at DESC"],
    [/order/, `SELECT id ${unpaid}`],
    // The owner must stay an admin.
    [/users/, "SELECT max(id) FROM users"],
  ];
  const [, query = "SELECT 1"] = ids.find(([path]) => path.test(pattern)) ?? [];
  return pattern.replace(":creditId", "1").replace(/:\w+\??|\*/g, row(query) ?? "1");
}

/** A form that the shop showed for this address, or an empty one, with a few things made odd. */
function oddForms(address) {
  const shown = seenForms.filter(({ action }) => action === address).map(({ pairs }) => pairs);
  const value = fc.constantFrom(...ODD_VALUES);
  const change = fc.record({ at: fc.nat(), ending: fc.constantFrom(...ODD_ENDINGS), value });
  const name = fc.constantFrom(...KNOWN_NAMES, "", "__proto__", "constructor", "[0]", "]");

  return fc
    .tuple(
      fc.constantFrom(...(shown.length > 0 ? shown : [[]])),
      fc.array(change, { maxLength: 3 }),
      fc.array(fc.tuple(name, value), { maxLength: 3 }),
    )
    .map(([form, changes, extras]) => {
      const pairs = [...form, ...extras];
      for (const { at, ending, value } of pairs.length > 0 ? changes : []) {
        const index = at % pairs.length;
        pairs[index] = [pairs[index][0] + ending, value];
      }
      return pairs;
    });
}

const KNOWN_NAMES = namesInSource();

function send({ pattern, index, hasAction }, pairs, how) {
  const oddId = encodeURIComponent(pairs[0]?.[1] ?? "");
  const address = how === "oddId" ? pattern.replace(/:\w+\??|\*/g, oddId) : addressOf(pattern);
  const plain = new URLSearchParams(pairs);
  if (how === "query" || !hasAction) {
    // Longer headers never reach the shop.
    return owner.get(`${address}?${plain}`.slice(0, 8000));
  }
  const multipart = new FormData();
  for (const pair of pairs) multipart.append(...pair);
  return owner.post(index ? `${address}?index` : address, how === "multipart" ? multipart : plain);
}

test("the walk finds forms, and what is in them", () => {
  expect(routes.filter((route) => route.hasAction).length).toBeGreaterThan(70);
  expect(seenForms.flatMap(({ pairs }) => pairs.map(([name]) => name))).toEqual(
    expect.arrayContaining(["variants[0].price", "bankReference", "postalCode"]),
  );
});

/** Each post to Backups makes a whole backup, and reads no field. */
const runsFor = ({ id, hasAction }) => (/backups/.test(id) ? 1 : hasAction ? RUNS : RUNS / 2);

// What deletes comes last, so that the other forms still have something to work on.
const isLast = ({ id }) => /delete|cancel|close|logout/.test(id);

test.each([...routes.filter((route) => !isLast(route)), ...routes.filter(isLast)])(
  "odd names and values never crash $id",
  async (route) => {
    if ((await owner.get("/admin/two-step")).status !== 200) await owner.logIn(demo.admin);
    const how = fc.constantFrom("plain", "plain", "multipart", "query", "oddId");
    await fc.assert(
      fc.asyncProperty(oddForms(addressOf(route.pattern)), how, async (pairs, how) => {
        const { status, location } = await send(route, pairs, how);
        answers.push(location?.startsWith("/login?") ? "turned away" : status);
        expect(status, demo.output().slice(-1500)).toBeLessThan(500);
      }),
      { seed: SEED, numRuns: runsFor(route), endOnFailure: true },
    );
  },
);

test("the forms were reached, and some were taken and some refused", () => {
  const share = (answer) => answers.filter((one) => one === answer).length / answers.length;
  expect(share("turned away")).toBeLessThan(0.05);
  expect(Math.min(share(303), share(400))).toBeGreaterThan(0.1);
});
