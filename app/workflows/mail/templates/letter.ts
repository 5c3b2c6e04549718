import { publishedCard } from "~/domain/catalogue/listing/cards";
import { whyCodeIsOver } from "~/domain/marketing/letters";
import { findCode } from "~/domain/pricing/discounts";
import { describeOffer } from "~/domain/pricing/scope";
import { getSettings } from "~/domain/settings";
import { codePath } from "~/lib/buying/promotions";
import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import { productPath, type ProductCard } from "~/lib/catalogue/products";
import { greeting } from "~/lib/customers/contacts";
import type { Message } from "~/lib/mail";
import type { LetterText } from "~/lib/marketing/letters";
import { tagged, type Medium } from "~/lib/marketing/links";
import { shareFile } from "~/lib/media";
import { formatNaira } from "~/lib/money";
import { plainSlug } from "~/lib/text";
import { shop } from "../../shop";

function priceOf({ price, originalPrice, priceVaries }: ProductCard): string {
  const was = originalPrice === null ? "" : `, was ${formatNaira(originalPrice)}`;
  return `${priceVaries ? "From " : ""}${formatNaira(price)}${was}`;
}

/** With the prices of this moment, and without what cannot be bought at it. */
export function letterMessage(letter: LetterText, medium: Medium = "email"): Message {
  const { subject, body, productIds } = letter;
  const discount = letter.code && !whyCodeIsOver(letter.code) ? findCode(letter.code) : undefined;
  const tags = { source: "letter", medium, campaign: plainSlug(subject).slice(0, 40) };
  const linkTo = (page: string) =>
    tagged(shop().address + (discount?.code ? codePath(discount.code, page) : page), tags);

  const cards = productIds.flatMap((id) => publishedCard(id) ?? []).filter((one) => !one.soldOut);
  const offer = discount ? [`Your code is ${discount.code}: ${describeOffer(discount)}.`] : [];
  return {
    subject,
    heading: subject,
    paragraphs: [...body.split(/\n\s*\n/), ...offer],
    products: cards.map((card) => ({
      name: card.name,
      price: priceOf(card),
      url: linkTo(productPath(card)),
      pictureUrl: card.picture
        ? `${shop().address}/media/${shareFile(card.picture.key)}`
        : undefined,
    })),
    action: { label: "Visit the shop", url: linkTo(ALL_PRODUCTS) },
  };
}

/** With one link, since a chat shows each at its full length. */
export function letterChat(letter: LetterText, name: string): string {
  const { paragraphs, products = [], action } = letterMessage(letter, "whatsapp");
  const parts = [
    `${greeting(name)}, this is ${getSettings("shop").name}.`,
    ...paragraphs,
    products.map(({ name, price }) => `${name}: ${price}`).join("\n"),
    (products.length === 1 ? products[0] : action)?.url,
    "Reply STOP if you would like no more offers.",
  ];
  return parts.filter(Boolean).join("\n\n");
}
