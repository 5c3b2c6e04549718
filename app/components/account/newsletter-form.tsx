import type { SubmissionResult } from "@conform-to/react";
import { useFetcher, useLocation } from "@remix-run/react";
import { useEffect, useId, useRef, type FormEvent } from "react";
import { Button } from "../ui/button";
import { useToast } from "../ui/toasts";
import styles from "./newsletter-form.module.css";

export const SUBSCRIBED = "Subscription successful!";

/** The sign-up for any page. Without JavaScript a refusal is shown on the newsletter's own page. */
export function NewsletterForm() {
  const fetcher = useFetcher<{ subscribed?: boolean; result?: SubmissionResult }>();
  const { pathname, search } = useLocation();
  const showToast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const busy = fetcher.state === "submitting";

  useEffect(() => {
    if (!fetcher.data) return;
    const { subscribed, result } = fetcher.data;
    const [problem] = Object.values(result?.error ?? {}).flat();
    const message = subscribed ? SUBSCRIBED : (problem ?? "Something went wrong.");

    showToast({ id: `${id}${message}`, type: subscribed ? "success" : "error", message });
    if (subscribed) input.current?.form?.reset();
  }, [fetcher.data, id, showToast]);

  function send(event: FormEvent) {
    event.preventDefault();
    const email = input.current?.value ?? "";
    if (!busy) fetcher.submit({ email }, { method: "post", action: "/newsletter" });
  }

  return (
    <form method="post" action="/newsletter" className={styles.form} onSubmit={send} noValidate>
      <input type="hidden" name="returnTo" value={pathname + search} />
      <label htmlFor={id}>Your email</label>
      <input
        ref={input}
        id={id}
        className={styles.email}
        type="email"
        name="email"
        autoComplete="email"
        required
      />
      <Button type="submit" aria-disabled={busy || undefined}>
        Subscribe
      </Button>
    </form>
  );
}
