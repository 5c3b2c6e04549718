import { expect, test } from "vitest";
import { formatDateTime } from "~/lib/dates";
import { pathAfterLogin } from "~/lib/local-path";
import { email, naira, phone } from "~/lib/schemas/fields";

test.each(["0802 123 4567", "802-123-4567", "2348021234567", "+234 0802 123 4567"])(
  "the phone number %s has one stored form",
  (typed) => {
    expect(phone.parse(typed)).toBe("+2348021234567");
  },
);

test.each(["0802 123 456", "0802 123 45678"])("the phone number %s is refused", (typed) => {
  expect(phone.safeParse(typed).success).toBe(false);
});

test("a foreign phone number is accepted", () => {
  expect(phone.parse("+44 20 7946 0958")).toBe("+442079460958");
});

test("an email is the same in any case and with spaces around it", () => {
  expect(email.parse(" Ada@Example.com ")).toBe("ada@example.com");
});

test("an ambiguous price is refused by name", () => {
  expect(naira("Price").safeParse("12.500").error.issues[0].message).toMatch(
    /^Price must be an amount/,
  );
});

test.each([
  ["checkout", "/checkout"],
  ["/order/1?x=2", "/order/1?x=2"],
  ["//example.com", "/"],
  ["/\\example.com", "/"],
  ["/\t/example.com", "/"],
  ["/.//example.com", "/"],
  ["https://example.com/checkout", "/"],
  [null, "/"],
])("after login, redirect=%j leads to %s", (redirect, path) => {
  expect(pathAfterLogin(redirect)).toBe(path);
});

test("dates are Lagos dates", () => {
  expect(formatDateTime(Date.parse("2026-12-31T23:30:00Z"))).toBe("1 Jan 2027, 00:30");
});
