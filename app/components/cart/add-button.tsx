import { useState, type MouseEvent, type ReactNode } from "react";
import { Button, type Look } from "../ui/button";
import { useCart } from "./cart-provider";

interface Props extends Look {
  productId: number;
  disabled?: boolean;
  children: ReactNode;
}

/** Longer than the gap in a double tap, whose first half a quick line has already answered. */
const PAUSE = 600;

/** Ignores presses while its product is on its way to the cart, so a double tap adds it once. */
export function AddButton({ productId, children, ...button }: Props) {
  const isSending = useCart().pending.some(
    (change) =>
      ["add", "move"].includes(change.intent ?? "") && Number(change.productId) === productId,
  );
  const [isPaused, setPaused] = useState(false);
  const busy = isSending || isPaused;

  function press(event: MouseEvent) {
    if (busy) return event.preventDefault();
    setPaused(true);
    setTimeout(() => setPaused(false), PAUSE);
  }

  return (
    <Button {...button} type="submit" aria-disabled={busy || undefined} onClick={press}>
      {isSending ? "Adding..." : children}
    </Button>
  );
}
