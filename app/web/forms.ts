import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { json } from "@remix-run/node";
import { z } from "zod";
import { FORM_LIMITS, readFields } from "~/lib/form-limits";
import { Refusal } from "~/lib/refusal";
import { readBody, unreadableForm } from "./body";
import { isMultipart, readMultipart } from "./multipart";
import { requireSameOrigin } from "./origin";
import { asRefusal } from "./refusals";
import { REFUSAL_STATUS } from "./responses";

/** A form without files, within the limits that every form has. */
export async function readForm(request: Request): Promise<FormData> {
  requireSameOrigin(request);
  if (isMultipart(request)) return (await readMultipart(request, () => 0, FORM_LIMITS.bytes)).form;

  const text = (await readBody(request, FORM_LIMITS.bytes)).toString();
  const type = request.headers.get("Content-Type") ?? "";
  if (text && !/^application\/x-www-form-urlencoded\s*(;|$)/i.test(type)) throw unreadableForm();

  const form = new FormData();
  try {
    for (const [name, value] of readFields(text)) form.append(name, value);
  } catch (error) {
    throw unreadableForm(error);
  }
  return form;
}

function parse<Schema extends z.ZodType>(form: FormData, schema: Schema) {
  // Conform's own commands. No form here sends one, and a forged one would make it throw.
  form.delete("__intent__");
  form.delete("__state__");
  try {
    return parseWithZod(form, { schema });
  } catch {
    // Field names that contradict each other, such as "a" and "a.b".
    throw unreadableForm();
  }
}

/** A form's values as they were sent, in lists and groups, and not yet checked. */
export const payloadOf = (form: FormData) => parse(form, z.object({})).payload;

/** Sends a form back as it was typed, with how it would look once saved. */
export function withPreview<Preview>(form: FormData, preview: Preview) {
  return json({ result: parse(form, z.object({})).reply(), preview });
}

/** Sends a form back unsaved, with something that the person must see first. */
export class Question extends Refusal {
  constructor(
    message: string,
    readonly details: object,
  ) {
    super(message, { kind: "conflict" });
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
  const hideFields = Object.keys(submission.payload).filter((name) =>
    /password|secret/i.test(name),
  );
  const result = submission.reply({ hideFields });
  if (refusals.length > 0) {
    Object.assign(result, { status: "error", error: { ...result.error, ...fieldErrors } });
  }
  const question = refusals.find((refusal) => refusal instanceof Question)?.details;
  return json({ result, question }, REFUSAL_STATUS[refusals[0]?.kind ?? "invalid"]);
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
