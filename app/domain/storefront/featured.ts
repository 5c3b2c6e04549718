import type { ProductCard } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { findProduct } from "../catalogue/detail";
import { publishedCard } from "../catalogue/listing/cards";
import { bestSeller, firstProducts } from "../catalogue/listing/listing";

/** The owner's pick while it can be bought, and otherwise the best seller. */
export function featuredProduct(id: number | null): (ProductCard & { isPicked: boolean }) | null {
  const picked = id === null ? undefined : publishedCard(id);
  if (picked && !picked.soldOut) return { ...picked, isPicked: true };
  const leader = bestSeller();
  return leader ? { ...leader, isPicked: false } : null;
}

/** The id of the one product that a name, part of a name or a link means. */
export function productToFeature(typed: string): number | null {
  if (!typed) return null;
  const linked = findProduct(/\/product\/([^/?#]+)/.exec(typed)?.[1] ?? "");
  if (linked) return linked.id;

  const found = firstProducts({ search: typed }, 24);
  const namesakes = found.filter(({ name }) => fold(name) === fold(typed));
  const [only, ...others] = namesakes.length > 0 ? namesakes : found;
  if (only && others.length === 0) return only.id;
  const message = only
    ? `This could be “${only.name}” or “${others[0]?.name}”. Type the whole name, or paste its link.`
    : "No product in the shop has this name or link";
  throw new Refusal(message, { field: "featured" });
}
