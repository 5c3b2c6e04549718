import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { FORM_LIMITS } from "~/lib/form-limits";
import { IMPORT_LIMITS } from "~/lib/importing/report";
import { GROUPINGS } from "~/lib/reports/figures";
import { mostBytes } from "~/lib/uploads";
import { aVideo, multipart } from "../../tests/support/photos";
import { visitor } from "../../tests/support/visitor";
import { AT_THE_LIMITS } from "../shops";
import { largestCsv, largestPhotos, largestWorkbook, strayCellWorkbook } from "./files";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const withoutMarks = (text) => text.replace(/<!-- -->|(?<=\d),(?=\d)/g, "");

/** Every answer is checked, so that a quick refusal cannot pass for the work. */
function expectAnswer(answer, status, words = "") {
  if (answer.status === status && withoutMarks(answer.text).includes(words)) return answer;
  throw new Error(`Wanted ${status} “${words}”, got ${answer.status}: ${answer.text.slice(-2000)}`);
}

async function postAndSee(owner, path, fields, words) {
  const { location } = expectAnswer(await owner.post(path, fields), 303);
  return { ...expectAnswer(await owner.get(location), 200, words), location };
}

async function expectRows(owner, path, least) {
  const { text } = expectAnswer(await owner.get(path), 200);
  if (text.split("\r\n").length - 2 < least) throw new Error(`${path} has under ${least} rows`);
}

async function forms({ owner, shop }) {
  const { bytes, fields, rowsInAList, jsonValues } = FORM_LIMITS;
  const filling = "x".repeat(Math.floor(bytes / fields) - 50);
  const nested = times(fields, (at) => [
    `a${at % 2}[${at % rowsInAList}].b.c.d.e.f.g${at}`,
    filling,
  ]);
  const body = JSON.stringify({ email: times(jsonValues - 10, () => "a") });
  const grid = shop.largestGrid.variantIds.flatMap((id, row) =>
    Object.entries({
      id,
      sku: `GRID-${row}`,
      price: 900,
      discountPrice: 800,
      cost: 700,
      stock: 6,
    }).map(([name, value]) => [`variants[${row}].${name}`, value]),
  );

  expectAnswer(await visitor(shop).post("/login", nested), 400, "</html>");
  expectAnswer(
    await visitor(shop).post("/login", multipart(Object.fromEntries(nested.slice(0, fields / 2)))),
    400,
    "</html>",
  );
  expectAnswer(await visitor(shop).post("/login", { "a[10000000]": 1 }), 400, "at most");
  expectAnswer(await visitor(shop).send("/api/users/login", { method: "POST", body }), 400);
  const gridPage = `/admin/products/${shop.largestGrid.id}/variants`;
  await postAndSee(owner, gridPage, [...grid, ["ledgerMark", 0]], "Variants saved");
}

async function importing({ owner }, file) {
  const count = `${IMPORT_LIMITS.rows} products`;
  const upload = multipart({ file });
  const { location } = await postAndSee(owner, "/admin/import?index", upload, `Import ${count}`);
  let page = await postAndSee(owner, location, {}, "Importing");
  while (page.text.includes('aria-label="Progress"')) {
    await sleep(1000);
    page = await owner.get(location);
  }
  expectAnswer(page, 200, "See the products");
  const last = `/collections/all?search=NEW-${IMPORT_LIMITS.rows - 1}`;
  expectAnswer(await owner.get(last), 200, `No. ${IMPORT_LIMITS.rows}`);
}

async function strayCell({ owner }, file) {
  const { location } = expectAnswer(
    await owner.post("/admin/import?index", multipart({ file })),
    303,
  );
  expectAnswer(await owner.get(`${location}/columns`), 200, "Column 702");
}

async function reprice({ owner }) {
  const count = `${AT_THE_LIMITS.products + 1} products`;
  const path = "/admin/reprice/preview?target=price&method=raisePercent&figure=10&roundTo=1";
  const preview = expectAnswer(await owner.get(path), 200, `Reprice ${count}`);
  const [, previewed] = preview.text.match(/name="previewed" value="(\w+)"/);
  await postAndSee(owner, path, { previewed }, `${count} repriced`);
  await postAndSee(owner, "/admin/reprice/1/undo", {}, `Old prices are back on ${count}`);
}

async function upload(owner, kind, file) {
  const answer = await owner.post(`/admin/uploads?kind=${kind}`, multipart({ [kind]: file }));
  return JSON.parse(expectAnswer(answer, 200, "key").text).key;
}

const photos = ({ owner }, files) => Promise.all(files.map((file) => upload(owner, "image", file)));

const largestVideo = () =>
  Buffer.concat([aVideo(), randomBytes(mostBytes("video") - aVideo().length)]);

async function stalledViewers({ owner, shop }, file) {
  const url = `${shop.url}/media/${await upload(owner, "video", file)}`;
  const viewers = await Promise.all(times(100, () => once(get(url, { agent: false }), "response")));
  await sleep(5000);
  for (const [viewer] of viewers) {
    expectAnswer({ status: viewer.statusCode, text: "" }, 200);
    viewer.destroy();
  }
}

async function reports({ owner }) {
  for (const by of Object.keys(GROUPINGS)) {
    const query = `by=${by}&from=0001-01-01&to=9999-12-31`;
    expectAnswer(await owner.get(`/admin/reports?${query}`), 200, "Download CSV");
    const least = by === "product" ? AT_THE_LIMITS.products : 1;
    await expectRows(owner, `/admin/reports/export?${query}`, least);
  }
  for (const book of ["orders", "money"]) {
    const path = `/admin/reports/export?book=${book}&from=0001-01-01&to=9999-12-31`;
    await expectRows(owner, path, AT_THE_LIMITS.orders);
  }
}

/** Google and Meta at once. */
async function feed({ shop }) {
  const answers = await Promise.all(times(2, () => visitor(shop).get("/feed.xml")));
  for (const { text } of answers) {
    const items = text.split("<item>").length - 1;
    if (items < AT_THE_LIMITS.products * 3) throw new Error(`The feed has ${items} items`);
  }
}

/** From entering an order until the mail server has its receipt. */
async function timeReceipt({ owner, mail }, turn) {
  const email = `receipt${turn}@example.com`;
  const order = {
    formId: email,
    "units.v1": 1,
    channel: "phone",
    method: "cash",
    handover: "taken",
  };
  const started = performance.now();
  expectAnswer(await owner.post("/admin/new-order?index", { ...order, email }), 303);
  while (mail.to(email).length === 0) await sleep(5);
  return Math.round(performance.now() - started);
}

/** The first order is entered while the letter's list is being made. */
async function letter(scene) {
  const { owner, mail } = scene;
  const { customers } = AT_THE_LIMITS;
  const written = { subject: "Sample letter", body: "News. ".repeat(800), minSpend: 1 };
  await postAndSee(owner, "/admin/letters?index", { lettersPerDay: customers }, "Pace saved");
  const page = await postAndSee(
    owner,
    "/admin/letters/new/edit",
    { ...written, products: "Sample palette" },
    `Send to ${customers} people`,
  );
  const [, mark] = page.text.match(/name="mark" value="(\w+)"/);
  const sending = postAndSee(
    owner,
    page.location,
    { intent: "send", mark },
    `going to ${customers}`,
  );

  const waits = [];
  while (waits.length < 20) {
    waits.push(await timeReceipt(scene, waits.length));
    await sleep(1000);
  }
  await sending;
  const gone = mail.inbox.filter(({ subject }) => subject === written.subject).length;
  if (gone < waits.length) throw new Error(`Only ${gone} of the letter went out`);
  console.log(`The slowest of 20 receipts took ${Math.max(...waits)} ms, among ${gone} letters.`);
}

async function recall({ owner, shop, mail }) {
  const { customers } = AT_THE_LIMITS;
  const page = `/admin/batches/${shop.batchId}`;
  const notice = "Please stop using this batch. ".repeat(66);
  await postAndSee(owner, `${page}/recall`, {}, "is recalled");
  await expectRows(owner, `${page}/buyers`, customers);
  await postAndSee(owner, page, { intent: "notice", notice }, `${customers} emails in the outbox`);
  await sleep(10_000);
  if (mail.inbox.length === 0) throw new Error("No mail went out");
  await postAndSee(owner, page, { intent: "lift" }, "Recall lifted");
}

/** What `make` gives is ready before the clock starts, and is passed to `run`. */
export const CASES = {
  forms: { run: forms },
  "import CSV": { make: largestCsv, run: importing },
  "import .xlsx": { make: largestWorkbook, run: importing },
  "stray cell": { make: strayCellWorkbook, run: strayCell },
  export: {
    run: ({ owner }) => expectRows(owner, "/admin/import/export", AT_THE_LIMITS.products * 3),
  },
  reprice: { run: reprice },
  photos: { make: () => largestPhotos(10, "4:2:0"), run: photos },
  "full-colour photos": { make: () => largestPhotos(10, "4:4:4"), run: photos },
  video: { make: largestVideo, run: stalledViewers },
  reports: { run: reports },
  recall: { run: recall },
  feed: { run: feed },
  letter: { run: letter },
};
