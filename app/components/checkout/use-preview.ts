import { useActionData } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { termsFrom, termsQuery, type Preview } from "~/lib/buying/checkout";

/** The newest summary, whether the page, a refused form or `refresh` brought it. */
export function usePreview(loaded: Preview) {
  const served = useActionData<{ preview?: Preview }>()?.preview ?? loaded;
  const [fetched, setFetched] = useState<{ preview: Preview; after: Preview }>();
  const asking = useRef<AbortController>();
  useEffect(() => () => asking.current?.abort(), [served]);

  // Not a fetcher, whose failure would replace the half-filled form with an error page.
  async function refresh(form: HTMLFormElement) {
    asking.current?.abort();
    asking.current = new AbortController();
    const address = `/checkout/preview?${termsQuery(termsFrom(new FormData(form)))}`;
    try {
      const response = await fetch(address, { signal: asking.current.signal, redirect: "error" });
      if (response.ok) setFetched({ preview: await response.json(), after: served });
    } catch {
      // The payment step shows the true total in any case.
    }
  }

  return { preview: fetched?.after === served ? fetched.preview : served, refresh };
}
