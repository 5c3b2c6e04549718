import { createContext, useContext, type ReactNode } from "react";
import type { Visitor } from "~/lib/visitor";
import { useCart } from "./cart/cart-provider";

/** Answers with what a visitor sees in a part's place, unless that is what the page has. */
export type Redraw = (visitor: Visitor) => JSX.Element | undefined;

/** Lets the server note each personal part of a page that it will share. */
export const MarkPart = createContext<((shown: ReactNode, redraw: Redraw) => ReactNode) | null>(
  null,
);

/**
 * Makes a component for a part of a page that differs between visitors. The page cache draws it
 * again alone, so what `draw` answers with must need no context and hold no other such part.
 */
export function personal<Props extends object, Value extends string | number | boolean | null>(
  pick: (visitor: Visitor, props: Props) => Value,
  draw: (value: Value, props: Props) => JSX.Element,
) {
  return function Personal(props: Props) {
    const value = pick(useCart(), props);
    const mark = useContext(MarkPart);
    if (!mark) return draw(value, props);

    return mark(draw(value, props), (visitor) => {
      const own = pick(visitor, props);
      return own === value ? undefined : draw(own, props);
    });
  };
}
