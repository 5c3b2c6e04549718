import { clsx } from "clsx";
import { capitalise } from "~/lib/text";
import { Button, type Look } from "./button";
import styles from "./copy-button.module.css";
import { useToast } from "./toasts";

interface Props extends Look {
  text: string;
  noun: string;
  /** Shows only "Copy", for a place beside what it copies. */
  brief?: boolean;
}

export function CopyButton({ text, noun, brief, ...look }: Props) {
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      showToast({ id: text, type: "success", message: `${capitalise(noun)} copied` });
    } catch {
      showToast({ id: text, type: "error", message: `Select the ${noun} and copy it by hand` });
    }
  }

  const label = `Copy the ${noun}`;
  return (
    <Button
      variant="secondary"
      className={clsx("js-only", styles.copy)}
      aria-label={brief ? label : undefined}
      onClick={() => void copy()}
      {...look}
    >
      {brief ? "Copy" : label}
    </Button>
  );
}
