/** Values as one line of a form. One with a comma in it is put in quotes: `"1,5 l", 250 ml`. */
export function typedList(values: string[]): string {
  const quoted = (value: string) =>
    /,|^["“]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
  return values.map(quoted).join(", ");
}

/** Phones type curly quotes. */
const VALUE = /\s*(?:["“]((?:[^"”]|""|”(?!\s*(?:,|$)))*)["”]\s*|([^,]*))(?:,|$)/gy;

export function readTypedList(text: string): string[] {
  return [...text.matchAll(VALUE)].map(
    ([, quoted, plain = ""]) => quoted?.replaceAll('""', '"') ?? plain,
  );
}
