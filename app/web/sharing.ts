import type { AppLoadContext } from "@remix-run/node";
import { watch } from "~/domain/storefront/watch";
import type { CartOwner } from "~/lib/users";
import type { PersonalPart } from "~/lib/visitor";

/** What the page cache must know of a page. The app fills it in as it answers a request with no cookie. */
export interface Sharing {
  /** The page may be sent while all of these hold. */
  checks: (() => boolean)[];
  /** Anyone of whom one of these is true needs a page of their own. */
  exceptions: ((cartOwner: CartOwner | null) => boolean)[];
  parts: PersonalPart[];
}

declare module "@remix-run/node" {
  interface AppLoadContext {
    /** Given only when the page cache would keep the answer. */
    sharing?: Sharing;
  }
}

/**
 * Every loader of a shared page reads the shop through this. `read` must not wait or have effects,
 * since it is run again to learn whether the page still holds.
 */
export function shared<Data>({ sharing }: AppLoadContext, read: () => Data): Data {
  if (!sharing) return read();
  const { value, isCurrent } = watch(read);
  sharing.checks.push(isCurrent);
  return value;
}

export function shareExceptWith({ sharing }: AppLoadContext, test: Sharing["exceptions"][number]) {
  sharing?.exceptions.push(test);
}
