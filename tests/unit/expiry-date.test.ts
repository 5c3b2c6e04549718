import { expect, test } from "vitest";
import { bestBefore } from "~/lib/stock/batches";
import { parseExpiry } from "~/lib/stock/expiry-date";

test.each([
  ["06/2028", "30 Jun 2028"],
  ["6/28", "30 Jun 2028"],
  ["2028-02", "29 Feb 2028"],
  ["EXP: DEC 2027", "31 Dec 2027"],
  ["sept.27", "30 Sep 2027"],
  ["MAR2029", "31 Mar 2029"],
  ["05/06/2028", "5 Jun 2028"],
  ["05.06.28", "5 Jun 2028"],
  ["2028-06-05", "5 Jun 2028"],
  [" 5 June 2028 ", "5 Jun 2028"],
])("%s is good through %s", (typed, day) => {
  expect(bestBefore(parseExpiry(typed))).toBe(day);
  expect(parseExpiry(day)).toBe(parseExpiry(typed));
});

test("a day ends at midnight in Lagos", () => {
  expect(new Date(parseExpiry("30/06/2028")).toISOString()).toBe("2028-06-30T23:00:00.000Z");
});

test.each([
  "",
  "soon",
  "2028",
  "13/2028",
  "31/06/2028",
  "06/30/2028",
  "0/6/28",
  "ju 28",
  "6/1999",
  "1/2/3/28",
  "x/6/28",
  "<6/28>",
])("%j is not an expiry", (typed) => expect(parseExpiry(typed)).toBeNull());
