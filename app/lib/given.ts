/** The entries that have a value, to spread over what is stored. */
export function given<Values extends object>(values: Values): Partial<Values> {
  const kept: Partial<Values> = {};
  for (const name in values) if (values[name] !== undefined) kept[name] = values[name];
  return kept;
}
