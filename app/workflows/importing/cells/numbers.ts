const NAIRA = /^(₦|#|NGN|N)\.?\s*|\s*(₦|NGN|naira)$/gi;
const MINUS = /^[-−–]\s*|^\((?=.*\)$)|\s*-$/;
const GROUPED = /^([1-9]\d{0,2}(?:([,. '’])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const PLAIN = /^(\d*)(?:([.,])(\d+))?$/;

const withoutSigns = (text: string) => text.replace(/\s/g, " ").replace(NAIRA, "");

/** A file's own habit settles what "12,50" and "12.500" mean. Without one they are refused. */
export function usesDecimalComma(amounts: string[], delimiter: string | undefined): boolean {
  const bare = amounts.map(withoutSigns);
  if (bare.some((text) => /\.\d{1,2}$/.test(text))) return false;

  const commas = bare.filter((text) => /,\d{1,2}$/.test(text));
  const isPlain = commas.some((text) => /(\d{4}|[. ]\d{3}),/.test(text));
  const isSlip = commas.length === 1 && bare.some((text) => /,\d{3}$/.test(text));
  return isPlain || (!isSlip && commas.length >= (delimiter === "," ? 2 : 1));
}

function digitsOf(text: string, decimalComma: boolean): [string, string] | "unclear" | undefined {
  const grouped = GROUPED.exec(text);
  if (grouped) {
    const [, whole = "", , fraction = ""] = grouped;
    // No price has three decimals, so "12,500" is safe. "12.500" may be a spreadsheet's 12.5.
    if (/^\d+\.\d{3}$/.test(text) && !decimalComma) return "unclear";
    return [whole.replace(/\D/g, ""), fraction];
  }

  const [found, whole = "", mark, fraction = ""] = PLAIN.exec(text) ?? [];
  if (!found) return undefined;
  const isClear = mark !== "," || decimalComma || (whole.length > 3 && fraction.length < 3);
  return isClear ? [whole, fraction] : "unclear";
}

/** A number as people and spreadsheets write it, in hundredths, rounded half up. */
export function readHundredths(cell: string, decimalComma: boolean) {
  const signed = withoutSigns(cell.replace(/^\+/, ""));
  const isNegative = MINUS.test(signed);
  const text = isNegative ? withoutSigns(signed.replace(MINUS, "").replace(/\)$/, "")) : signed;

  const digits = digitsOf(text, decimalComma);
  if (!Array.isArray(digits)) return digits;
  const [whole, fraction] = digits;
  const thousandths = Number(fraction.padEnd(3, "0").slice(0, 3));
  const size = Number(whole) * 100 + Math.round(thousandths / 10);
  return {
    value: isNegative && size > 0 ? -size : size,
    isExact: !/[1-9]/.test(fraction.slice(2)),
  };
}
