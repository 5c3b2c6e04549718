import { getBatch } from "~/domain/batches/records";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { variantPath } from "~/lib/catalogue/choosing";
import { nameWithChoice } from "~/lib/catalogue/products";
import type { Message } from "~/lib/mail";
import { shop } from "../../shop";

export function backInStock(variantId: number): Message {
  const offer = pricedVariant(variantId);
  const name = nameWithChoice(offer.name, offer.choice);
  return {
    subject: `${name} is back`,
    heading: "It is back in stock",
    paragraphs: [
      `You asked us to tell you when ${name} returned, and it has.`,
      "This is the only email that we will send you about it.",
    ],
    action: { label: "See it in the shop", url: shop().address + variantPath(offer, offer.choice) },
  };
}

export function batchRecalled(batchId: number, notice: string): Message {
  const { productName, number } = getBatch(batchId);
  return {
    subject: `Recall: ${productName}, batch ${number}`,
    heading: "A product that you bought is being recalled",
    paragraphs: notice.split(/\n+/),
  };
}
