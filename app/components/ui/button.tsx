import { Link, useNavigation, type LinkProps } from "@remix-run/react";
import { clsx } from "clsx";
import { useEffect, useState, type ButtonHTMLAttributes } from "react";
import { useUnanswered } from "../connection/waiting";
import styles from "./button.module.css";

export interface Look {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  small?: boolean;
  wide?: boolean;
  className?: string;
}

type ButtonProps = Look & ButtonHTMLAttributes<HTMLButtonElement>;

function classesFor({ variant = "primary", small, wide, className }: Look) {
  return clsx(
    styles.button,
    styles[variant],
    small && styles.small,
    wide && styles.wide,
    className,
  );
}

export function Button({ variant, small, wide, className, ...button }: ButtonProps) {
  return (
    <button type="button" {...button} className={classesFor({ variant, small, wide, className })} />
  );
}

export function ButtonLink({ variant, small, wide, className, ...link }: Look & LinkProps) {
  return <Link {...link} className={classesFor({ variant, small, wide, className })} />;
}

/** Shows that its form is on its way, and ignores presses until the answer is in. */
export function SubmitButton({
  busyLabel,
  children,
  ...button
}: ButtonProps & { busyLabel?: string }) {
  const isSending = useNavigation().formMethod !== undefined;
  const isStuck = useUnanswered().some(({ isForm }) => isForm);
  const [pressed, setPressed] = useState(false);
  const busy = pressed && isSending && !isStuck;

  useEffect(() => {
    if (!isSending) setPressed(false);
  }, [isSending]);

  return (
    <Button
      {...button}
      type="submit"
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={(event) => (busy ? event.preventDefault() : setPressed(true))}
    >
      {busy ? (busyLabel ?? children) : children}
    </Button>
  );
}
