import { clsx } from "clsx";
import { useEffect, useRef, useState, type PointerEvent } from "react";
import { offersCheckout, type Notice } from "~/lib/notice";
import { Button, ButtonLink } from "./button";
import { Icon } from "./icon";
import styles from "./toasts.module.css";

const SHOWN_FOR = 3000;
/** Time to read a link, and then to reach it with a thumb. */
const SHOWN_WITH_LINK_FOR = 6000;
const TICK = 100;
/** The share of its width that a toast is dragged before it goes. */
const SWIPE_THRESHOLD = 0.8;

export interface ToastData extends Notice {
  /** It replaces the last toast on the same topic, as a success does the error before it. */
  topic?: string;
  /** Makes the toast a question. */
  confirm?: { label: string; act: () => void; cancel: () => void };
}

/** Good news leaves by itself. Its time runs only while someone could be reading something else. */
function useExpiry(toast: ToastData, dismiss: (id: string) => void) {
  const { id, type } = toast;
  const shownFor = offersCheckout(toast) ? SHOWN_WITH_LINK_FOR : SHOWN_FOR;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (type === "error" || type === "warning") return;
    let left = shownFor;
    const timer = setInterval(() => {
      const paused = !document.hasFocus() || element.current?.matches(":hover, :focus-within");
      if (!paused) left -= TICK;
      if (left <= 0) dismiss(id);
    }, TICK);
    return () => clearInterval(timer);
  }, [id, type, shownFor, dismiss]);
  return element;
}

function useSwipe(onSwipe: () => void) {
  const [drag, setDrag] = useState<{ from: number; by: number }>();
  return {
    style: drag && { transform: `translateX(${drag.by}px)` },
    onPointerDown: (event: PointerEvent) => setDrag({ from: event.clientX, by: 0 }),
    onPointerMove(event: PointerEvent) {
      if (drag) setDrag({ ...drag, by: event.clientX - drag.from });
    },
    onPointerUp(event: PointerEvent) {
      if (drag && Math.abs(drag.by) > event.currentTarget.clientWidth * SWIPE_THRESHOLD) onSwipe();
      setDrag(undefined);
    },
    onPointerLeave: () => setDrag(undefined),
  };
}

export function Toast({ toast, dismiss }: { toast: ToastData; dismiss: (id: string) => void }) {
  const { id, type, message, confirm } = toast;
  const element = useExpiry(toast, dismiss);
  const swipe = useSwipe(() => dismiss(id));

  useEffect(() => {
    if (confirm) element.current?.focus();
  }, [confirm, element]);

  const closeAfter = (step?: () => void) => () => {
    step?.();
    dismiss(id);
  };

  return (
    <div
      ref={element}
      className={clsx(styles.toast, styles[type])}
      role={confirm ? "alertdialog" : type === "error" ? "alert" : "status"}
      aria-label={confirm && message}
      tabIndex={-1}
      {...swipe}
    >
      <p>{message}</p>
      {offersCheckout(toast) && (
        <ButtonLink to="/checkout" small className={styles.link}>
          Checkout
        </ButtonLink>
      )}
      {confirm ? (
        <div className={clsx("cluster", styles.answers)}>
          <Button variant="danger" small onClick={closeAfter(confirm.act)}>
            {confirm.label}
          </Button>
          <Button variant="secondary" small onClick={closeAfter(confirm.cancel)}>
            Cancel
          </Button>
        </div>
      ) : (
        <button
          type="button"
          className={clsx("js-only", styles.close)}
          aria-label="Dismiss"
          onClick={closeAfter()}
        >
          <Icon name="close" size={18} />
        </button>
      )}
    </div>
  );
}
