import { z } from "zod";
import { FORM_LIMITS } from "~/lib/form-limits";
import { fieldText } from "~/lib/invisible-marks";
import { Refusal } from "~/lib/refusal";
import { readBody } from "../body";
import type { Call } from "./call";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Clients send "" and null for what they do not have. */
export function withoutBlanks(value: unknown): unknown {
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, one]) => one !== "" && one !== null));
}

/** Values are counted: each wrong one is a fault to describe, and a hundred thousand take seconds. */
function valueReader() {
  let count = 0;
  return (key: string, value: unknown) => {
    count += 1;
    if (count > FORM_LIMITS.jsonValues) {
      throw new Refusal(`The body can have at most ${FORM_LIMITS.jsonValues} values`);
    }
    return typeof value === "string" ? fieldText(key, value) : value;
  };
}

async function readJson(request: Request): Promise<Fields> {
  const text = (await readBody(request, FORM_LIMITS.bytes)).toString();
  let body: unknown;
  try {
    body = JSON.parse(text.trim() || "{}", valueReader());
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("The body is not valid JSON");
  }
  if (!isFields(body)) throw new Refusal("The body must be a JSON object");
  return body;
}

export async function readInput(
  request: Request,
  method: Call["method"],
  url: URL,
): Promise<unknown> {
  const query = Object.fromEntries(url.searchParams);
  if (method === "GET") return withoutBlanks(query);

  const body = await readJson(request);
  return method === "DELETE" ? { ...query, ...body } : body;
}

/** Names the field where its schema has no words of its own. */
const namingTheField: z.core.$ZodErrorMap = ({ path = [], input }) =>
  `${path.join(".")} is ${input === undefined ? "required" : "not valid"}`;

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input, { error: namingTheField });
  if (result.success) return result.data;
  throw new Refusal(result.error.issues[0]?.message ?? "The request is not valid");
}

/** A row's number from its `_id`. What is not one names no row, and so is not found. */
export function rowId(id: string | number): number {
  return /^\d{1,15}$/.test(String(id)) ? Number(id) : 0;
}

const anyId = z.union([z.string(), z.number()]);

/** An `_id`, or the object that has it. */
export const reference = z
  .union([anyId, z.object({ _id: anyId })])
  .transform((given) => rowId(typeof given === "object" ? given._id : given));
