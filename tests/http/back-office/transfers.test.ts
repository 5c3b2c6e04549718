import { JSDOM } from "jsdom";
import { beforeAll, expect, test } from "vitest";
import { orderRow } from "~/domain/orders/records";
import { naira } from "../../support/factories";
import { aWorkbook } from "../../support/importing";
import { formOn, openForm } from "../../support/page-forms";
import { multipart } from "../../support/photos";
import { withServedShop } from "../../support/served-shop";
import { aStatement, awaiting, statementRows } from "../../support/statements";
import { visitor, wordsOf } from "../../support/visitor";
import { offerEveryWay } from "../../support/ways-to-pay";

const shop = withServedShop();
const [TRANSFERS, STATEMENT] = ["/admin/payments/transfers", "/admin/payments/statement"];
let owner;

beforeAll(async () => {
  offerEveryWay();
  owner = await visitor(shop).loggedIn(shop.admin);
});

const landing = async (answer) =>
  wordsOf(answer.location ? await owner.get(answer.location) : answer);
const send = (file) =>
  owner.post(STATEMENT, multipart({ intent: "upload", file: Buffer.from(file) }));
const credit = (sender, amount, note) => ({ at: Date.now(), sender, amount, note });

/** Makes a function that presses the page's button with these words. */
async function buttonOn(path, words) {
  const { window } = new JSDOM((await owner.get(path)).text);
  const button = [...window.document.querySelectorAll("main button")].find(({ textContent }) =>
    textContent.includes(words),
  );
  const fields = new URLSearchParams(new window.FormData(button.form, button));
  return async () => landing(await owner.post(button.form.getAttribute("action"), fields));
}

test("an awaited transfer is confirmed in one tap, and a second tap records nothing", async () => {
  const { id, number } = awaiting("Ada Sample", 424_915);
  const press = await buttonOn(TRANSFERS, `Confirm ₦4,249.15 for #${number}`);
  expect(await press()).toMatch(/The order is paid.*No transfer is awaited/);
  expect(await press()).toContain("Nothing more was recorded");
  expect(orderRow(id).paid).toBe(424_915);
});

test("the order's own form needs no reference, and records a part payment once", async () => {
  const { id } = awaiting("Bisi Example", naira(6000));
  const form = await openForm(owner, `/admin/orders/${id}/transfer`);
  expect(form.fields.get("amount")).toBe("6,000");
  expect((await form.save({ amount: "2,000" })).words).toContain("₦4,000 is still owing");
  expect((await form.save({ amount: "2,000" })).isSaved).toBe(false);
  expect(orderRow(id).paid).toBe(naira(2000));
});

test("a workbook is matched, and a credit with no order is put to one, undone and set aside", async () => {
  const [sure, other] = [
    awaiting("Chi Specimen", naira(7100)),
    awaiting("Dayo Trial", naira(7300)),
  ];
  const rows = [credit("CHI SPECIMEN", naira(7100)), credit("A COUSIN", naira(7000))];
  const page = await landing(
    await send(aWorkbook({ Statement: statementRows("GTBank, newer", rows) })),
  );
  expect(page).toContain("2 new credits");
  expect(page).toContain("Money with no order (1)");
  expect(await (await buttonOn(STATEMENT, "Confirm 1 transfer, ₦7,100"))()).toContain(
    "1 transfer confirmed",
  );
  expect(orderRow(sure.id).owing).toBe(0);

  const put = await buttonOn(`${STATEMENT}/2?search=dayo`, `Confirm for #${other.number}`);
  expect(await put()).toContain("₦300 is still owing");
  expect(await put()).toContain("already been put to an order");

  await (
    await buttonOn(`${STATEMENT}/done`, "Undo the payment")
  )();
  expect(orderRow(other.id).paid).toBe(0);
  expect(await (await buttonOn(STATEMENT, "Not a sale"))()).not.toContain("A COUSIN");
  await (
    await buttonOn(`${STATEMENT}/done`, "Bring back")
  )();
  expect(wordsOf(await owner.get(STATEMENT))).toContain("A COUSIN");
});

test("a PDF is answered with what to ask the bank for", async () => {
  expect(await landing(await send("%PDF-1.7 sample"))).toMatch(
    /A PDF cannot be read.*Excel \(.xlsx\) or CSV/,
  );
});

test("unknown headings are asked about once, and then remembered", async () => {
  const file = aStatement("Zenith", [credit("EFE TEST", naira(123))]).replace(
    /DATE POSTED.*/,
    "When,Cleared,What,Paid away,Came in,Left",
  );
  const form = formOn(owner, STATEMENT, await send(file));
  expect(form.words).toContain("Match the columns");
  const refused = await form.save({ "columns[0]": "date" });
  expect(refused.words).toContain("Choose which column has the money in");

  await refused.save({ "columns[2]": "narration", "columns[3]": "debit", "columns[4]": "credit" });
  expect(await landing(await send(file))).toContain("1 new credit");
});
