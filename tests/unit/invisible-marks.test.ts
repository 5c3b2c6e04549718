import { expect, test } from "vitest";
import { picksFrom } from "~/lib/catalogue/choosing";
import { fieldText, withoutInvisibleMarks } from "~/lib/invisible-marks";
import { compare, marksOf } from "~/web/stale-forms";

test.each([
  ["\u202a+234\u00a0802\u202f123 4567\u202c", "+234 802 123 4567"],
  ["\u2066ada@\u200bexample.com\u2069\u200e", "ada@example.com"],
  ["\ufeffGL\u200dOW\u00ad1\ufe0f0\u2060\u200c", "GLOW10"],
  ["Ọṣẹ\u200f Dúdú 😀\u200d", "Ọṣẹ Dúdú 😀"],
])("%j is read as %j", (pasted, seen) => {
  expect(withoutInvisibleMarks(pasted)).toBe(seen);
});

test.each([
  "👩🏾\u200d🔬",
  "👨\u200d👩\u200d👧",
  "❤\ufe0f\u200d🔥",
  "1\ufe0f\u20e3",
  "🇳🇬",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
  "می\u200cخواهم",
  "क्\u200dष",
  "One line\r\n\tand another",
])("%j stays whole", (text) => {
  expect(withoutInvisibleMarks(text)).toBe(text);
});

test.each(["password", "newPassword", "mailPassword"])("%s stays as typed", (name) => {
  expect(fieldText(name, "a\u200b\u00a0b")).toBe("a\u200b\u00a0b");
});

test("a value that was stored with marks can still be picked, and is not taken for an edit", () => {
  const stored = "250\u00a0ml";
  const options = [{ name: "Size", values: ["100 ml", stored] }];
  expect(picksFrom(new URLSearchParams({ option0: "250 ml" }), options)).toEqual([stored]);
  expect(compare(marksOf({ size: stored }), { size: "250 ml" }, { size: "1 l" }).changed).toEqual(
    [],
  );
});
