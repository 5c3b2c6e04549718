import type { CSSProperties } from "react";
import type { Theme } from "~/lib/brand/brand";

/** Dresses an element, and all that it holds, in a brand's colours and fonts. */
export function themed({ palette, fonts }: Theme) {
  const tokens = Object.entries(palette).map(([name, colour]) => [`--${name}`, colour]);
  return { "data-fonts": fonts, style: Object.fromEntries(tokens) as CSSProperties };
}
