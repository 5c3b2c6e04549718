import { slugify } from "../text";

const OTHER_NAMES = {
  "United Kingdom": /^(uk|gb|(great)?britain|unitedkingdom)$/,
  "United States": /^(usa?|america|unitedstates(ofamerica)?)$/,
  "United Arab Emirates": /^(uae|unitedarabemirates)$/,
};

/** One name for a country that people write in several ways. Any other stays as it was typed. */
export function countryNamed(typed: string): string {
  const letters = slugify(typed).replace(/^the-|-/g, "");
  return Object.entries(OTHER_NAMES).find(([, names]) => names.test(letters))?.[0] ?? typed;
}
