import { beforeEach, expect, test } from "vitest";
import { addToRecord, openRecord } from "~/domain/customers/filing";
import { customerRow } from "~/domain/customers/records";
import { searchCustomers } from "~/domain/customers/search";
import { withShop } from "../../support/shop";

withShop();

const ADA = { phone: "+2348031234567", handle: "glow_by_ada", email: "ada@example.com" };
const found = (text) => searchCustomers(text, 5).map(({ label }) => label);
let ada;

beforeEach(() => {
  ada = openRecord({ name: "Adáọbi Ƙano", ...ADA });
  openRecord({ name: "Sada Bello", phone: "+2349050000001" });
  openRecord({ name: "", handle: "nameless" });
});

test.each([
  ...["adao", "KANO ada", "@glow", "by_a", "ada@ex", "ada 4567"],
  ...["0803 123", "+234 (0) 803-123-4567", "002348031234567", "803.123", "4567"],
])("“%s” finds the customer", (text) => {
  expect(found(text)).toEqual(["Adáọbi Ƙano"]);
});

test("a name that starts with the letters comes first, and a handle stands in for a name", () => {
  expect(found("ada")).toEqual(["Adáọbi Ƙano", "Sada Bello"]);
  expect(found("namel")).toEqual(["@nameless"]);
  expect([found(" "), found("%")]).toEqual([[], []]);
});

test("an unchecked contact finds no one and is not offered", () => {
  addToRecord(customerRow(ada), { name: "", phone: "+2347011112222" }, { isUnchecked: true });
  expect(found("0701111")).toEqual([]);
  expect(searchCustomers("adao", 5)).toMatchObject([ADA]);
});
