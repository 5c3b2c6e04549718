import { json } from "@remix-run/node";
import type { z } from "zod";
import { unitsField, type ItemChoice, type LiveScreen } from "~/lib/orders/entry";
import { Refusal } from "~/lib/refusal";
import { handleForm } from "../forms";

// Order entry and the counter keep all that has been typed in the page's address. Their loaders
// apply the button that was pressed, and work out the total from whatever can be read so far.

type Problems = LiveScreen["problems"];

/** The fields that can be read, and what is wrong with those of `telling` that cannot. */
export function readSoFar<Shape extends Record<string, z.ZodType>>(
  schema: z.ZodObject<Shape>,
  params: URLSearchParams,
  telling: string[],
) {
  const typed: Record<string, unknown> = {};
  const problems: Problems = {};
  for (const [name, field] of Object.entries(schema.shape)) {
    const value = params.get(name)?.trim();
    if (!value) continue;
    const { data, error } = field.safeParse(value);
    typed[name] = data;
    if (error?.issues[0] && telling.includes(name)) problems[name] = error.issues[0].message;
  }
  return { typed: typed as Partial<z.output<z.ZodObject<Shape>>>, problems };
}

/** What `work` answers, or null with its refusal among the problems. */
export function notingRefusal<Result>(problems: Problems, work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems[error.field ?? ""] ??= error.message;
    return null;
  }
}

/** The named fields as they now stand, with the picker's own. Buttons are left behind. */
export function valuesOf(names: string[], params: URLSearchParams, picker: ItemChoice) {
  const entries = [
    ...names.map((name) => [name, params.get(name) ?? ""] as const),
    ...picker.chosen.map((line) => [unitsField(line.variantId), String(line.quantity)] as const),
    ["search", picker.search] as const,
  ];
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

/** As `handleForm`. A form that is refused goes back with the screen that its fields now make. */
export async function handleLiveForm<Schema extends z.ZodType>(
  form: FormData,
  schema: Schema,
  draw: (params: URLSearchParams) => LiveScreen,
  act: (typed: z.output<Schema>) => Response | Promise<Response>,
) {
  const answer: Response = await handleForm(form, schema, act);
  if (answer.status < 400) return answer;

  const params = new URLSearchParams([...form].map(([name, value]) => [name, String(value)]));
  return json({ ...(await answer.json()), screen: draw(params) }, answer.status);
}
