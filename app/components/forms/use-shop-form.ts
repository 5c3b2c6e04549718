import { useForm, type DefaultValue, type SubmissionResult } from "@conform-to/react";
import { useActionData, useLocation } from "@remix-run/react";
import { useEffect, useId, useState } from "react";

/** Counts the navigations after which a browser without JavaScript would show a fresh form. */
function useFreshStarts(wasRefused: boolean): number {
  const { key, hash } = useLocation();
  const [seen, setSeen] = useState({ key, count: 0 });
  if (seen.key !== key) setSeen({ key, count: seen.count + (wasRefused || hash ? 0 : 1) });
  return seen.count;
}

/** On a reset Conform blanks every select that it has no default for. This puts its own back. */
function useSelectDefaults(formId: string): void {
  useEffect(() => {
    document
      .getElementById(formId)
      ?.querySelectorAll("select")
      .forEach((select) => {
        if (select.selectedIndex !== -1) return;
        const own = Array.from(select.options).findIndex((option) => option.defaultSelected);
        select.selectedIndex = Math.max(0, own);
      });
  }, [formId]);
}

interface Options<Values> {
  defaultValue?: DefaultValue<Values>;
  /** Tells apart several forms on one page. Each sends it in a field named `intent`. */
  intent?: string;
}

/** A form that the server checks: it shows what `handleForm` answers, and resets on success. */
export function useShopForm<Values extends Record<string, unknown>>({
  defaultValue,
  intent,
}: Options<Values> = {}) {
  const result = useActionData<{ result?: SubmissionResult }>()?.result as
    SubmissionResult | undefined;
  const isOurs = intent === undefined || result?.initialValue?.intent === intent;
  const id = `${useId()}${useFreshStarts(result !== undefined)}`;

  const state = useForm<Values>({ id, defaultValue, lastResult: isOurs ? result : undefined });
  useSelectDefaults(state[0].id);
  return state;
}
