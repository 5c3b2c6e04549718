import type { ActorId } from "~/lib/audit";
import { SIZE } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { readProduct, type EditableProduct } from "./editable";
import { changeProduct } from "./save";

// How many days a product lasts its buyer, and each size that differs.

export interface Lasting {
  days: number | null;
  sizes: { size: string; days: number | null }[];
}

/** An imported product may call its sizes Volume or Weight. */
function sizeOption({ options }: EditableProduct) {
  const several = options.filter(({ values }) => values.length > 1);
  return several.find(({ name }) => name === SIZE) ?? several[0];
}

function variantsOfSize(product: EditableProduct, size: string) {
  return product.variants.filter(({ choice }) => choice[sizeOption(product)?.name ?? ""] === size);
}

export function lastingOf(productId: number): Lasting {
  const product = readProduct(productId);
  const sizes = (sizeOption(product)?.values ?? []).map((size) => ({
    size,
    days: variantsOfSize(product, size).find(({ lastsDays }) => lastsDays)?.lastsDays ?? null,
  }));
  const [only] = sizes.length === 0 ? product.variants : [];
  return { days: only?.lastsDays ?? product.lastsDays, sizes };
}

export function setLasting(productId: number, { days, sizes }: Lasting, actorId: ActorId): void {
  changeProduct(productId, { actorId }, (product) => {
    product.lastsDays = days;
    if (!sizeOption(product)) for (const variant of product.variants) variant.lastsDays = null;
    for (const { size, days } of sizes) {
      const variants = variantsOfSize(product, size);
      if (variants.length === 0) {
        throw new Refusal(`It no longer comes in ${size}. Open this page again.`, {
          kind: "conflict",
        });
      }
      for (const variant of variants) variant.lastsDays = days;
    }
  });
}
