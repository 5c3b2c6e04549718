import { useLocation } from "@remix-run/react";
import { clsx } from "clsx";
import { useEffect, useId, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { createPortal } from "react-dom";
import styles from "./dialog.module.css";
import { Icon } from "./icon";

/** Whether a dialog is open. Going to another page closes it. */
export function useDialog() {
  const { key } = useLocation();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => setOpen(false), [key]);

  /** For a link's click. The link is followed in a browser without dialogs, or for a new tab. */
  function openInstead(event: MouseEvent): boolean {
    if (event.metaKey || event.ctrlKey || !("HTMLDialogElement" in window)) return false;
    event.preventDefault();
    setOpen(true);
    return true;
  }
  return { isOpen, openInstead, close: () => setOpen(false) };
}

interface Props {
  title: string;
  place: "left" | "right" | "centre";
  onClose: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

/** Open while it is rendered. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, place, onClose, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => dialog.current?.close();

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    document.documentElement.style.overflow = "hidden";
    return () => void document.documentElement.style.removeProperty("overflow");
  }, []);

  // Outside its opener, which may be hidden when a tablet turns and would hide the dialog with it.
  return createPortal(
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape does what a click on the backdrop does
    <dialog
      ref={dialog}
      className={clsx(styles.dialog, styles[place])}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div className={styles.panel}>
        <div className={styles.heading}>
          <h2 id={titleId}>{title}</h2>
          <button type="button" aria-label="Close" onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        <div className={styles.body}>{children}</div>
        {footer && <div className={styles.footer}>{footer}</div>}
      </div>
    </dialog>,
    document.body,
  );
}
