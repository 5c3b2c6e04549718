import { useActionData } from "@remix-run/react";
import { useCallback, useEffect, useRef, useState, type FormEvent } from "react";
import { termsFrom, termsQuery, type Preview } from "~/lib/buying/checkout";

/** Not a fetcher, whose failure would replace the half-filled form with an error page. */
async function post(form: HTMLFormElement): Promise<Preview | undefined> {
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  try {
    const request = { method: "POST", body, keepalive: true, redirect: "error" } as const;
    const response = await fetch("/checkout/preview", request);
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Sends the form to the shop as each field is left, so that it is still filled in on coming back.
 * Answers with the newest summary, whether the page, a refused form or that sending brought it.
 */
export function usePreview(loaded: Preview, formId: string) {
  const served = useActionData<{ preview?: Preview }>()?.preview ?? loaded;
  const [fetched, setFetched] = useState<{ preview: Preview; after: Preview }>();
  const [hasFailed, setFailed] = useState(false);
  const unsent = useRef<HTMLFormElement>();
  const sendings = useRef(0);

  const refresh = useCallback(
    async (form: HTMLFormElement) => {
      unsent.current = undefined;
      const sending = ++sendings.current;
      const preview = await post(form);
      if (sending !== sendings.current) return;

      setFailed(!preview);
      if (preview) setFetched({ preview, after: served });
      else unsent.current = form;
    },
    [served],
  );

  // The form may be ahead of the page: typed before the script came, or while the line was down.
  useEffect(() => {
    const form = document.getElementById(formId);
    if (!(form instanceof HTMLFormElement)) return;
    const isAhead = termsQuery(termsFrom(new FormData(form))) !== termsQuery(served.terms);
    if (isAhead) void refresh(form);
  }, [formId, served, refresh]);

  // Reloading or going Back leaves the page without leaving the field.
  useEffect(() => {
    const sendUnsent = () => void (unsent.current && post(unsent.current));
    window.addEventListener("pagehide", sendUnsent);
    return () => {
      window.removeEventListener("pagehide", sendUnsent);
      sendUnsent();
    };
  }, []);

  const listeners = {
    onChange({ target, currentTarget }: FormEvent<HTMLFormElement>) {
      unsent.current = currentTarget;
      const isChoice = (target as Element).matches("select, [type=radio], [type=checkbox]");
      if (isChoice) void refresh(currentTarget);
    },
    onBlur: () => void (unsent.current && refresh(unsent.current)),
  };
  const preview = fetched?.after === served ? fetched.preview : served;
  return { preview, hasFailed, refresh, listeners };
}
