import fc from "fast-check";
import { expect, test } from "vitest";
import { formatNaira, parseNaira, percentOf, shareOut, sum } from "~/lib/money";

test.each(["12,500", "₦12,500.00", "N12500", "#12,500", "NGN 12 500", " 12500 "])(
  "%s is ₦12,500",
  (typed) => {
    expect(parseNaira(typed)).toBe(1_250_000);
  },
);

test.each(["12.500", "12,50", "1,2500", "1,000 000", "0,500", "1e3", "-5", "$5", ""])(
  "%j is not guessed at",
  (typed) => {
    expect(parseNaira(typed)).toBeNull();
  },
);

test("₦4,999 less 15% is exactly ₦4,249.15", () => {
  expect(formatNaira(percentOf(499_900, 85))).toBe("₦4,249.15");
});

test("half a kobo rounds up", () => {
  expect(percentOf(10, 5)).toBe(1);
});

test("any amount that is shown reads back the same", () => {
  const amounts = fc.integer({ min: 0, max: 1e13 });
  fc.assert(
    fc.property(amounts, (amount) => parseNaira(formatNaira(amount)) === amount),
    { seed: 1 },
  );
});

test("shares of a discount add up, and none is more than its line", () => {
  const lines = fc.array(fc.nat(1e9), { minLength: 1 });
  const property = fc.property(lines, fc.nat(100), (weights, percent) => {
    const discount = percentOf(sum(weights), percent);
    const shares = shareOut(discount, weights);
    expect(sum(shares)).toBe(discount);
    expect(shares.every((share, index) => share >= 0 && share <= weights[index])).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
