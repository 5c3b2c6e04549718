import type { FieldState } from "./fields";

interface FormState {
  id: string;
  initialValue: unknown;
  allErrors: Record<string, string[]>;
}

export type FieldAt = (name: string) => FieldState;

/** A form's fields by name, however deep: "images[0].url". */
export function fieldsOf({ id, initialValue, allErrors }: FormState): FieldAt {
  return (name) => ({
    id: `${id}-${name}`,
    name,
    errors: allErrors[name],
    initialValue: name
      .split(/[.[\]]+/)
      .filter(Boolean)
      .reduce(
        (value, step) => (value as Record<string, unknown> | undefined)?.[step],
        initialValue,
      ),
  });
}
