import { useLocation, useRevalidator } from "@remix-run/react";
import { createContext, useContext, useRef, useState, type ReactNode } from "react";
import {
  predictChange,
  type CartAndWishlist,
  type Change,
  type Outcome,
} from "~/lib/buying/cart-changes";
import { SECOND } from "~/lib/clock";
import type { Visitor } from "~/lib/visitor";

const PATIENCE = 20 * SECOND;

const FAILURES: Record<string, string> = {
  add: "Failed to add to cart",
  set: "Failed to update quantity",
  remove: "Failed to remove item",
  move: "Failed to sync with wishlist",
  wish: "Failed to sync with wishlist",
  unwish: "Failed to sync with wishlist",
};

interface CartState extends Visitor {
  /** Changes on their way to the server, which `cart` and `wished` already show. */
  pending: Change[];
  /** Sends a change after those before it. With none, it only brings the cart up to date. */
  send: (change?: Change) => Promise<Outcome>;
}

const CartContext = createContext<CartState | null>(null);

export function useCart(): CartState {
  const state = useContext(CartContext);
  if (!state) throw new Error("useCart needs a CartProvider");
  return state;
}

async function ask(change?: Change): Promise<Outcome & { belongings?: CartAndWishlist }> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE);
  try {
    const post = change && { method: "POST", body: new URLSearchParams(change) };
    const response = await fetch("/belongings", { ...post, signal: controller.signal });
    if (!response.ok) throw new Error(response.statusText);
    return await response.json();
  } catch {
    const failure = FAILURES[change?.intent ?? ""] ?? "Failed to fetch cart";
    return { problem: `${failure}. Check your connection and try again.` };
  } finally {
    clearTimeout(timer);
  }
}

export const VISITOR_ID = "visitor";

/** A shared page's loader data is a new visitor's. Whose page it is now is written in the page. */
function visitorOnPage(): Visitor | undefined {
  const json = globalThis.document?.getElementById(VISITOR_ID)?.dataset.json;
  return json && JSON.parse(json);
}

interface Props {
  loaded: Visitor;
  children: ReactNode;
}

/**
 * Shows each change at once and sends them one at a time. Remix's fetchers would race: fast clicks
 * could land out of order, a new guest could be given two carts, and a lost connection would
 * replace the page with an error.
 */
export function CartProvider({ loaded, children }: Props) {
  const [known, setKnown] = useState(() => ({ loaded, latest: visitorOnPage() ?? loaded }));
  if (known.loaded !== loaded) setKnown({ loaded, latest: loaded });

  const [pending, setPending] = useState<Change[]>([]);
  const queue = useRef<Promise<Outcome>>(Promise.resolve({}));
  const { revalidate } = useRevalidator();
  const isPricedOnPage = useLocation().pathname.startsWith("/checkout");

  function send(change?: Change) {
    if (change) setPending((changes) => [...changes, change]);
    queue.current = queue.current.then(async () => {
      const { belongings, ...outcome } = await ask(change);
      if (belongings)
        setKnown((before) => ({ ...before, latest: { ...before.latest, ...belongings } }));
      setPending((changes) => changes.filter((other) => other !== change));
      if (change && belongings && isPricedOnPage) revalidate();
      return outcome;
    });
    return queue.current;
  }

  const state = {
    ...known.latest,
    ...pending.reduce<CartAndWishlist>(predictChange, known.latest),
    pending,
    send,
  };
  return <CartContext.Provider value={state}>{children}</CartContext.Provider>;
}
