import type { ActorId } from "~/lib/audit";
import { nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { audit } from "../audit-log";
import { pricedVariants, type PricedVariant } from "./priced-variants";

function termsOf({ price, originalPrice, cost }: PricedVariant): string {
  const sale = originalPrice === null ? "" : ` on sale from ${formatNaira(originalPrice)}`;
  return `${formatNaira(price)}${sale}${cost === null ? "" : `, cost ${formatNaira(cost)}`}`;
}

/** Does the work, then logs each price or cost of the product that it changed. */
export function auditingPrices(productId: number, actorId: ActorId, work: () => void): void {
  const before = new Map(
    pricedVariants(productId).map((variant) => [variant.variantId, termsOf(variant)]),
  );
  work();

  const variants = pricedVariants(productId);
  const changes = variants.flatMap((variant) => {
    const was = before.get(variant.variantId);
    const change = was ? `${was} → ${termsOf(variant)}` : termsOf(variant);
    return was === termsOf(variant) ? [] : [{ ...variant, change }];
  });
  const isAlike =
    changes.length === variants.length && new Set(changes.map(({ change }) => change)).size === 1;

  for (const { name, choice, change } of isAlike ? changes.slice(0, 1) : changes) {
    const message = `${isAlike ? name : nameWithChoice(name, choice)}: ${change}`;
    audit({ topic: "prices", message, path: `/admin/products/${productId}/edit`, actorId });
  }
}
