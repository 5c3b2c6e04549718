import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { IMPORT_LIMITS } from "~/lib/importing/report";
import { MEGABYTE, mostBytes } from "~/lib/uploads";
import { toCsv } from "~/workflows/csv";
import { aWorkbook, textCell } from "../../tests/support/importing";
import { sampleProduct } from "../catalogue";

const HEADINGS = ["Name", "SKU", "Price", "Cost", "Stock", "Brand", "Category", "Description"];

/** A new product on every row. A curly apostrophe makes a text take twice the memory. */
function newProducts(descriptionLength) {
  return Array.from({ length: IMPORT_LIMITS.rows }, (_, index) => {
    const { name, price, brand, category, description } = sampleProduct(index);
    const words = `It’s number ${index}. ${description.repeat(6)}`.slice(0, descriptionLength);
    return [
      `New ${name}`,
      `NEW-${index}`,
      price,
      price / 2,
      20,
      brand,
      category,
      `<p>${words}</p>`,
    ];
  });
}

function nearly(most, size, file) {
  if (size > most || size < most * 0.9) throw new Error(`${size} bytes is not nearly ${most}`);
  return file;
}

export function largestCsv() {
  const file = Buffer.from(toCsv(HEADINGS, newProducts(420)));
  return nearly(IMPORT_LIMITS.megabytes * MEGABYTE, file.length, file);
}

/** It unpacks to about 99 MB. */
export const largestWorkbook = () => aWorkbook({ Products: [HEADINGS, ...newProducts(610)] });

export function strayCellWorkbook() {
  return aWorkbook({
    Products:
      `<row r="1">${textCell("A1", "Name")}${textCell("B1", "Price")}</row>` +
      `<row r="2">${textCell("A2", "Soap")}${textCell("B2", "900")}</row>` +
      `<row r="99000">${textCell("ZZ99000", "stray")}</row>`,
  });
}

/** Of the most pixels and bytes, and progressive, which is the hardest kind of JPEG to decode. */
export async function largestPhotos(count, chromaSubsampling) {
  const noise = { width: 2720, height: 2048, channels: 3 };
  const photo = await sharp(randomBytes(noise.width * noise.height * 3), { raw: noise })
    .resize(8160, 6144)
    .jpeg({ progressive: true, chromaSubsampling, quality: 60 })
    .toBuffer();
  // What follows a JPEG's end is ignored, and makes each a different file.
  const padding = () => randomBytes(mostBytes("image") - photo.length);
  return Array.from({ length: count }, () => Buffer.concat([photo, padding()]));
}
