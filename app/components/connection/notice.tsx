import { useEffect } from "react";
import { Button } from "../ui/button";
import styles from "./notice.module.css";
import { useUnanswered } from "./waiting";

export function ConnectionNotice() {
  const unanswered = useUnanswered();
  const hasForm = unanswered.some(({ isForm }) => isForm);

  useEffect(() => {
    if (unanswered.length === 0) return;
    // A drawer would cover the notice.
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    // A page is fetched again by itself. A form waits for its sender.
    const resume = () => unanswered.forEach(({ isForm, retry }) => isForm || retry());
    window.addEventListener("online", resume);
    return () => window.removeEventListener("online", resume);
  }, [unanswered]);
  if (unanswered.length === 0) return null;

  return (
    <div className={styles.notice} role="alert">
      <p>
        <strong>No answer from the shop.</strong> Check your connection.{" "}
        {hasForm &&
          "What you typed is still here. It may have arrived, so send it again as it is: that is safe."}
      </p>
      <Button small onClick={() => unanswered.forEach(({ retry }) => retry())}>
        Try again
      </Button>
    </div>
  );
}
