import { useActionData } from "@remix-run/react";
import { useState, type FocusEvent, type FormEvent } from "react";
import type { ZodType } from "zod";
import { fieldText } from "~/lib/invisible-marks";
import type { FieldAt } from "./field-at";

type Verdicts = Record<string, string[] | undefined>;

/**
 * Shows a field's error as soon as the field is left, and takes it away once it is put right. The
 * server still has the last word. Back office only, since it brings zod to the browser.
 */
export function useTouchedErrors(
  fieldAt: FieldAt,
  rulesFor: (form: FormData) => Record<string, ZodType>,
) {
  const answer = useActionData();
  const [touched, setTouched] = useState({ answer, verdicts: {} as Verdicts });
  const verdicts = touched.answer === answer ? touched.verdicts : {};

  const field: FieldAt = (name) =>
    name in verdicts ? { ...fieldAt(name), errors: verdicts[name] } : fieldAt(name);

  function judge(form: HTMLFormElement, isDue: (name: string) => boolean) {
    const values = new FormData(form);
    const fresh = Object.entries(rulesFor(values))
      .filter(([name]) => isDue(name))
      .map(([name, rule]) => {
        const typed = fieldText(name, String(values.get(name) ?? ""));
        const { error } = rule.safeParse(typed || undefined);
        return [name, error?.issues.map((issue) => issue.message)];
      });
    setTouched({ answer, verdicts: { ...verdicts, ...Object.fromEntries(fresh) } });
  }

  function onBlur({ currentTarget, target, relatedTarget }: FocusEvent<HTMLFormElement>) {
    // A new message would move the button or box from under the press that is on its way.
    if (relatedTarget?.matches("button, summary, [type=checkbox], [type=file]")) return;
    judge(currentTarget, (name) => name === target.getAttribute("name"));
  }

  function onInput({ currentTarget, target }: FormEvent<HTMLFormElement>) {
    const edited = (target as Element).getAttribute("name");
    judge(currentTarget, (name) => Boolean(name === edited ? field(name).errors : verdicts[name]));
  }

  return { field, listeners: { onBlur, onInput } };
}
