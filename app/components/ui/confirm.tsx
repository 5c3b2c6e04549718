import { Form, useSubmit } from "@remix-run/react";
import type { MouseEvent, ReactNode } from "react";
import { ButtonLink, SubmitButton, type Look } from "./button";
import { EmptyState } from "./empty-state";
import { useToast } from "./toasts";
import { useWayBack } from "./way-back";

interface Question {
  question: string;
  /** The word on the button that goes ahead. */
  verb?: string;
}

/**
 * A link to a route that shows a `ConfirmPage`. With JavaScript the question is asked in a toast
 * instead, and the answer is posted to that same route.
 */
export function ConfirmLink({
  to,
  question,
  verb = "Delete",
  children,
  ...look
}: Question & Look & { to: string; children: ReactNode }) {
  const showToast = useToast();
  const submit = useSubmit();

  function ask(event: MouseEvent<HTMLElement>) {
    event.preventDefault();
    const link = event.currentTarget;
    const act = () => submit(null, { method: "post", action: to, preventScrollReset: true });
    const confirm = { label: verb, act, cancel: () => link.focus() };
    showToast({ id: to, type: "warning", message: question, confirm });
  }

  return (
    <ButtonLink variant="quiet" small {...look} to={to} onClick={ask}>
      {children}
    </ButtonLink>
  );
}

export function ConfirmPage({
  question,
  verb = "Delete",
  text,
  back,
}: Question & { text?: string; back: string }) {
  const wayBack = useWayBack(back);
  return (
    <EmptyState as="h1" title={question} text={text}>
      <Form method="post" className="cluster">
        <SubmitButton variant="danger">{verb}</SubmitButton>
        <ButtonLink variant="secondary" to={wayBack}>
          Cancel
        </ButtonLink>
      </Form>
    </EmptyState>
  );
}
