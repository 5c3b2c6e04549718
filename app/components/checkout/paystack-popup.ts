import { SECOND } from "~/lib/clock";

const SCRIPT = "https://js.paystack.co/v2/inline.js";
const SCRIPT_PATIENCE = 4 * SECOND;
const POPUP_PATIENCE = 10 * SECOND;

type Callbacks = Record<"onLoad" | "onSuccess" | "onCancel" | "onError", () => void>;

declare global {
  interface Window {
    PaystackPop?: new () => { resumeTransaction(accessCode: string, callbacks: Callbacks): void };
  }
}

let loading: Promise<unknown> | undefined;

/** Settles when the script has arrived or failed to. Only the payment step asks for it. */
export function loadPaystack(): Promise<unknown> {
  loading ??= new Promise((settle) => {
    const script = document.createElement("script");
    script.src = SCRIPT;
    script.onload = script.onerror = settle;
    document.head.appendChild(script);
  });
  return loading;
}

/** What the pop-up says is only a hint: the server asks Paystack either way. */
export async function openPopup(accessCode: string): Promise<"paid" | "closed" | "unavailable"> {
  await Promise.race([loadPaystack(), new Promise((wake) => setTimeout(wake, SCRIPT_PATIENCE))]);
  const { PaystackPop } = window;
  if (!PaystackPop) return "unavailable";

  return new Promise((answer) => {
    const timer = setTimeout(() => answer("unavailable"), POPUP_PATIENCE);
    new PaystackPop().resumeTransaction(accessCode, {
      onLoad: () => clearTimeout(timer),
      onSuccess: () => answer("paid"),
      onCancel: () => answer("closed"),
      onError: () => answer("unavailable"),
    });
  });
}
