import { MAX_LINE_QUANTITY, MOST_LINES } from "../buying/cart";

interface Line {
  variantId: number;
  quantity: number;
}

/** The address that puts these in a visitor's cart. It says nothing of whose they were. */
export function fillCartPath(lines: Line[]): string {
  const items = lines.map(({ variantId, quantity }) => `${variantId}x${quantity}`);
  return `/cart/fill?items=${items.join("-")}`;
}

/** Each variant once. What cannot be read is left out. */
export function linesInLink(items: string): Line[] {
  const quantities = new Map<number, number>();
  for (const item of items.split("-", MOST_LINES)) {
    const [, id, units] = /^(\d{1,12})x(\d{1,3})$/.exec(item) ?? [];
    if (!id) continue;
    const quantity = (quantities.get(Number(id)) ?? 0) + Number(units);
    quantities.set(Number(id), Math.min(quantity, MAX_LINE_QUANTITY));
  }
  return [...quantities].map(([variantId, quantity]) => ({ variantId, quantity }));
}

export type Medium = "email" | "whatsapp";

/** An address with the tags that the report by source goes by. */
export function tagged(
  address: string,
  tags: { source: string; medium?: Medium; campaign?: string },
): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries(tags)) {
    if (value) url.searchParams.set(`utm_${name}`, value);
  }
  return url.href;
}

export const unsubscribePath = (token: string) => `/unsubscribe?token=${token}`;
