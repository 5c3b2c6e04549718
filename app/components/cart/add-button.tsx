import type { ReactNode } from "react";
import { Button, type Look } from "../ui/button";
import { useCart } from "./cart-provider";

interface Props extends Look {
  productId: number;
  disabled?: boolean;
  children: ReactNode;
}

/** Ignores presses while its product is on its way to the cart, so a double tap adds it once. */
export function AddButton({ productId, children, ...button }: Props) {
  const busy = useCart().pending.some(
    (change) =>
      ["add", "move"].includes(change.intent ?? "") && Number(change.productId) === productId,
  );
  return (
    <Button
      {...button}
      type="submit"
      aria-disabled={busy || undefined}
      onClick={(event) => busy && event.preventDefault()}
    >
      {busy ? "Adding..." : children}
    </Button>
  );
}
