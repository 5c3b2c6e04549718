import { useActionData } from "@remix-run/react";
import { useEffect, useRef, type MouseEvent } from "react";
import styles from "./fields.module.css";

interface Props {
  id: string;
  formId: string;
  title?: string;
  /** By field name. The form's own errors have the empty name. */
  errors: Record<string, string[]>;
}

/** Following the link would count as a navigation, and clear the errors. */
function focusField(event: MouseEvent, id: string) {
  event.preventDefault();
  document.getElementById(id)?.focus();
}

export function ErrorSummary({ id, formId, title, errors }: Props) {
  const summary = useRef<HTMLDivElement>(null);
  const answer = useActionData();
  const problems = Object.entries(errors).filter(([, messages]) => messages.length > 0);
  const hasProblems = problems.length > 0;

  useEffect(() => summary.current?.focus(), [answer, hasProblems]);
  if (!hasProblems) return null;

  return (
    // eslint-disable-next-line jsx-a11y/no-autofocus -- it moves focus here without JavaScript
    <div ref={summary} id={id} className={styles.summary} role="alert" tabIndex={-1} autoFocus>
      {title && <strong>{title}</strong>}
      {problems.map(([name, [message]]) => {
        const fieldId = `${formId}-${name}`;
        return name === "" ? (
          <p key={name}>{message}</p>
        ) : (
          <a key={name} href={`#${fieldId}`} onClick={(event) => focusField(event, fieldId)}>
            {message}
          </a>
        );
      })}
    </div>
  );
}
