import escapeHtml from "escape-html";
import { feedProducts, type FeedProduct } from "~/domain/catalogue/feed";
import { getSettings } from "~/domain/settings";
import { variantPath } from "~/lib/catalogue/choosing";
import { describeChoice, nameWithChoice, SIZE, SKIN_COLOUR } from "~/lib/catalogue/products";
import { DAY, MINUTE, now } from "~/lib/clock";
import { formatDay, formatTime, startOfDay } from "~/lib/dates";
import { plainParagraphs } from "~/lib/markdown";
import { feedPicturePath } from "~/lib/media";
import { KOBO_PER_NAIRA, type Kobo } from "~/lib/money";
import { shorten } from "~/lib/text";
import { giveWay } from "./give-way";

// RSS 2.0 with Google's product fields, which Meta reads too. Each limit is the lower of their two.

type Variant = FeedProduct["variants"][number];
type Fields = Record<string, string | number | false | null | undefined>;

const LONGEST_TITLE = 150;
const LONGEST_DESCRIPTION = 5000;
const LONGEST_BRAND = 70;
const PIECE = 64 * 1024;

/** XML has no way to write most control characters. */
const NOT_IN_XML = /[^\t\n\r -\ufffd]/g;

function elements(prefix: string, fields: Fields): string {
  return Object.entries(fields)
    .filter(([, value]) => value)
    .map(([name, value]) => {
      const text = escapeHtml(String(value).replace(NOT_IN_XML, ""));
      return `<${prefix}${name}>${text}</${prefix}${name}>`;
    })
    .join("");
}

const money = (amount: Kobo) => `${(amount / KOBO_PER_NAIRA).toFixed(2)} NGN`;
const moment = (time: number) => `${formatDay(time)}T${formatTime(time)}+01:00`;

/** Both ends must be given, or neither. */
function datesOf({ startsAt, endsAt }: NonNullable<Variant["sale"]>): string | undefined {
  const start = startsAt ?? startOfDay(now());
  if (endsAt === null && start <= now()) return undefined;
  return `${moment(start)}/${moment((endsAt ?? start + 365 * DAY) - MINUTE)}`;
}

/** A wrong one gets the item turned down. Those that start with 2 or 4 are a shop's own. */
function isGtin(barcode: string): boolean {
  if (!/^(\d{8}|\d{12,14})$/.test(barcode)) return false;
  const digits = barcode.padStart(14, "0");
  const check = [...digits].reduce((sum, digit, at) => sum + Number(digit) * (at % 2 ? 1 : 3), 0);
  return check % 10 === 0 && (barcode.length === 8 || !/^\d(2|02|04)/.test(digits));
}

function itemsOf(product: FeedProduct, origin: string, shopName: string): string {
  const { name, brand, pictures, variants } = product;
  const words = plainParagraphs(product.description).join(" ");
  const description = shorten(words || `${name}, from ${shopName}`, LONGEST_DESCRIPTION);

  const items = variants.map(({ id, choice, barcode, pictureKey, price, sale, sellable }) => {
    const picture = pictures.find(({ key }) => key === pictureKey) ?? pictures[0];
    const gtin = barcode && isGtin(barcode) && barcode;
    const { [SIZE]: size, [SKIN_COLOUR]: color, ...others } = choice;
    return elements("g:", {
      id,
      item_group_id: variants.length > 1 && `p${product.id}`,
      title: shorten(variants.length > 1 ? nameWithChoice(name, choice) : name, LONGEST_TITLE),
      description,
      link: origin + variantPath(product, choice),
      image_link: picture && origin + feedPicturePath(picture),
      // Meta takes only the spelling with spaces.
      availability: sellable > 0 ? "in stock" : "out of stock",
      condition: "new",
      price: money(price),
      sale_price: sale && money(sale.price),
      sale_price_effective_date: sale && datesOf(sale),
      brand: shorten(brand || shopName, LONGEST_BRAND),
      gtin,
      identifier_exists: !gtin && (brand || shopName) === shopName && "no",
      product_type: product.category,
      size,
      color,
      // The items of a group must differ in a field that the readers know.
      pattern: variants.length > 1 && shorten(describeChoice(others), 100),
    });
  });
  return items.map((item) => `<item>${item}</item>\n`).join("");
}

/** The feed in pieces, made no faster than it is taken and with shoppers let in between. */
export async function* feedPieces(origin: string): AsyncGenerator<string> {
  const { name, tagline } = getSettings("shop");
  let piece = `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>
${elements("", { title: name, link: origin, description: tagline || name })}
`;
  for (const product of feedProducts()) {
    piece += itemsOf(product, origin, name);
    if (piece.length < PIECE) continue;
    yield piece;
    piece = "";
    await giveWay();
  }
  yield `${piece}</channel></rss>\n`;
}
