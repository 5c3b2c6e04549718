import { useSyncExternalStore } from "react";

/** A request that has had no answer. Whoever made it is still waiting, so the page stays as it is. */
export interface Unanswered {
  isForm: boolean;
  retry: () => void;
}

let unanswered: Unanswered[] = [];
const NONE = unanswered;
const listeners = new Set<() => void>();

export function setUnanswered(request: Unanswered, isUnanswered: boolean): void {
  if (unanswered.includes(request) === isUnanswered) return;
  unanswered = isUnanswered
    ? [...unanswered, request]
    : unanswered.filter((one) => one !== request);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useUnanswered(): Unanswered[] {
  return useSyncExternalStore(
    subscribe,
    () => unanswered,
    () => NONE,
  );
}
