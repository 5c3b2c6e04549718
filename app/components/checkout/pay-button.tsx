import { useFetcher } from "@remix-run/react";
import { useEffect, useState, type FormEvent } from "react";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { loadPaystack, openPopup } from "./paystack-popup";

interface Attempt {
  reference: string;
  accessCode: string;
  authorizationUrl: string;
}

/** Every ending loads a new page, which leaves Paystack's script behind. */
async function pay({ reference, accessCode, authorizationUrl }: Attempt, popup: boolean) {
  const ending = popup ? await openPopup(accessCode).catch(() => "unavailable") : "unavailable";
  if (ending === "unavailable") return window.location.assign(authorizationUrl);

  const query = new URLSearchParams({ reference, ...(ending === "closed" && { cancelled: "1" }) });
  window.location.replace(`/checkout/return?${query}`);
}

/**
 * Posts to the page's own action, which redirects to Paystack. With JavaScript it asks for the
 * attempt instead, and resumes it in Paystack's pop-up if that loads.
 */
export function PayButton({ popup, shown }: { popup: boolean; shown: string }) {
  const fetcher = useFetcher<{ attempt?: Attempt }>();
  const attempt = fetcher.data?.attempt;
  const [abandoned, setAbandoned] = useState<Attempt>();
  const busy = fetcher.state !== "idle" || attempt !== abandoned;

  useEffect(() => {
    if (popup) void loadPaystack();
  }, [popup]);

  useEffect(() => {
    if (!attempt) return undefined;
    void pay(attempt, popup);
    // The Back button can bring this page back just as it was left.
    const reset = () => setAbandoned(attempt);
    window.addEventListener("pageshow", reset);
    return () => window.removeEventListener("pageshow", reset);
  }, [attempt, popup]);

  function begin(event: FormEvent) {
    event.preventDefault();
    if (!busy) fetcher.submit({ intent: "attempt", shown }, { method: "post" });
  }

  return (
    <form method="post" onSubmit={begin}>
      <input type="hidden" name="shown" value={shown} />
      <Button type="submit" wide aria-disabled={busy || undefined}>
        <Icon name="lock" size={18} />
        {busy ? "Opening Paystack..." : "Pay with Paystack"}
      </Button>
    </form>
  );
}
