export type RefusalKind =
  "invalid" | "missing" | "conflict" | "unauthenticated" | "throttled" | "unavailable";

/**
 * The shop saying no, in words fit to show to the person who asked. Throwing one undoes the
 * transaction around it; `field` puts the message beside that form field.
 */
export class Refusal extends Error {
  readonly kind: RefusalKind;
  readonly field: string | undefined;

  constructor(message: string, options: { kind?: RefusalKind; field?: string } = {}) {
    super(message);
    this.name = "Refusal";
    this.kind = options.kind ?? "invalid";
    this.field = options.field;
  }
}

/** The value, or a refusal such as "Product not found". */
export function existing<Value>(value: Value | null | undefined, noun: string): Value {
  if (value === null || value === undefined) {
    throw new Refusal(`${noun} not found`, { kind: "missing" });
  }
  return value;
}
