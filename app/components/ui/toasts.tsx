import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { offersCheckout, type Notice } from "~/lib/notice";
import { Toast, type ToastData } from "./toast";
import styles from "./toasts.module.css";

const MOST_AT_ONCE = 3;

const ShowToast = createContext<(toast: ToastData) => void>(() => undefined);

/** For what happens in the browser alone. The server's notices arrive with the page. */
export const useToast = () => useContext(ShowToast);

/** A new question replaces an open one, so that "Delete" can only mean one thing. */
const replaces = (toast: ToastData, old: ToastData) =>
  old.message === toast.message ||
  Boolean(old.confirm && toast.confirm) ||
  (toast.topic !== undefined && old.topic === toast.topic);

/** Errors, questions and links are about the page that they came on. */
const outlivesItsPage = (toast: ToastData) => toast.type === "success" && !offersCheckout(toast);

interface Props {
  notice: Notice | null;
  /** The path of the page on show. */
  page?: string;
  children: ReactNode;
}

export function Toasts({ notice, page, children }: Props) {
  const [toasts, setToasts] = useState<ToastData[]>(notice ? [notice] : []);
  const region = useRef<HTMLElement>(null);

  const show = useCallback((toast: ToastData) => {
    setToasts((shown) => {
      const others = shown.filter((old) => !replaces(toast, old));
      return [...others, toast].slice(-MOST_AT_ONCE);
    });
  }, []);

  const dismiss = useCallback((id: string) => {
    setToasts((shown) => shown.filter((toast) => toast.id !== id));
  }, []);

  useEffect(() => () => setToasts((shown) => shown.filter(outlivesItsPage)), [page]);

  useEffect(() => {
    if (notice) show(notice);
  }, [notice, show]);

  useEffect(() => {
    function focusOnShortcut(event: KeyboardEvent) {
      if (event.altKey && event.code === "KeyT") region.current?.focus();
    }
    document.addEventListener("keydown", focusOnShortcut);
    return () => document.removeEventListener("keydown", focusOnShortcut);
  }, []);

  return (
    <ShowToast.Provider value={show}>
      <section
        ref={region}
        className={styles.region}
        aria-label="Notifications"
        aria-live="polite"
        aria-keyshortcuts="Alt+T"
        tabIndex={-1}
      >
        {toasts.map((toast) => (
          <Toast key={toast.id} toast={toast} dismiss={dismiss} />
        ))}
      </section>
      {children}
    </ShowToast.Provider>
  );
}
