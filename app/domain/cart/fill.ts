import { transaction } from "~/db/connection";
import { nameWithChoice } from "~/lib/catalogue/products";
import type { CartOwner } from "~/lib/users";
import { findPricedVariant } from "../catalogue/priced-variants";
import { quantityIn, tidyCart, touchCart, writeLine, type LineInput } from "./carts";
import { roomFor } from "./changes";

/**
 * Brings a cart up to these quantities, as far as stock allows, and answers with what fell short.
 * It takes nothing out, and doing it again adds nothing.
 */
export function fillCart(cartOwner: CartOwner, wanted: LineInput[]): string[] {
  return transaction(() => {
    const cartId = touchCart(cartOwner);
    const lines = tidyCart(cartId);
    const problems = new Set<string>();

    for (const { variantId, quantity } of wanted) {
      const variant = findPricedVariant(variantId, cartId);
      // Not by name, which would show a draft to anyone who guessed its id.
      if (!variant || variant.withdrawn) {
        problems.add("One item is no longer sold.");
        continue;
      }
      const had = quantityIn(lines, variantId);
      const more = Math.min(Math.max(0, quantity - had), roomFor(variant, lines));
      writeLine(cartId, { variantId, quantity: had + more });
      if (more > 0) lines.push({ ...variant, quantity: more });

      if (had + more >= quantity) continue;
      const name = nameWithChoice(variant.name, variant.choice);
      problems.add(
        had + more === 0 ? `${name} is sold out.` : `We have only ${had + more} of ${name}.`,
      );
    }
    return [...problems];
  });
}
