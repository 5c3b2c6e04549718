import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { json } from "@remix-run/node";
import type { z } from "zod";
import { Refusal } from "~/lib/refusal";
import { readBody } from "./body";
import { requireSameOrigin } from "./origin";
import { asRefusal } from "./refusals";
import { REFUSAL_STATUS } from "./responses";

const FORM_LIMIT = 256 * 1024;

export async function readForm(request: Request, limit = FORM_LIMIT): Promise<FormData> {
  requireSameOrigin(request);
  const body = await readBody(request, limit);
  if (body.length === 0) return new FormData();

  const headers = { "Content-Type": request.headers.get("Content-Type") ?? "" };
  return new Response(body, { headers }).formData().catch(() => {
    throw unreadable();
  });
}

const unreadable = () => new Response("That form could not be read.", { status: 400 });

function parse<Schema extends z.ZodType>(form: FormData, schema: Schema) {
  // Conform's own commands. No form here sends one, and a forged one would make it throw.
  form.delete("__intent__");
  form.delete("__state__");
  try {
    return parseWithZod(form, { schema });
  } catch {
    // Field names that contradict each other, such as "a" and "a.b".
    throw unreadable();
  }
}

function reply<Input, Output>(
  submission: Submission<Input, string[], Output>,
  refusals: Refusal[],
) {
  // Conform keeps the form's own errors under the empty name.
  const fieldErrors = Object.fromEntries(
    refusals.map(({ field = "", message }) => [field, [message]]),
  );
  const hideFields = Object.keys(submission.payload).filter((name) => /password/i.test(name));
  const result = submission.reply({ hideFields });
  if (refusals.length > 0) {
    Object.assign(result, { status: "error", error: { ...result.error, ...fieldErrors } });
  }
  return json({ result }, REFUSAL_STATUS[refusals[0]?.kind ?? "invalid"]);
}

/**
 * Parses a form and acts on it. Bad input or a refusal goes back to the page with what was typed,
 * where `useShopForm` picks it up. So do `refusals` from before the parsing, such as of an upload.
 */
export async function handleForm<Schema extends z.ZodType, Result>(
  form: FormData,
  schema: Schema,
  act: (value: z.output<Schema>) => Result | Promise<Result>,
  refusals: Refusal[] = [],
) {
  const submission = parse(form, schema);
  if (submission.status !== "success" || refusals.length > 0) return reply(submission, refusals);
  try {
    return await act(submission.value);
  } catch (error) {
    return reply(submission, [asRefusal(error)]);
  }
}

/** For a form that is only buttons and has no place for errors: the first one is a refusal. */
export function parseOrRefuse<Schema extends z.ZodType>(
  form: FormData,
  schema: Schema,
): z.output<Schema> {
  const submission = parse(form, schema);
  if (submission.status === "success") return submission.value;

  const [message] = Object.values(submission.error ?? {}).flat();
  throw new Refusal(message ?? "Something went wrong.");
}
