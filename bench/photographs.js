import { readdirSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { getSettings, saveSettings } from "~/domain/settings";
import { parseConfig } from "~/lib/config";
import { storeImage } from "~/workflows/media/images";
import { closeShop, openShop } from "~/workflows/startup/open";
import { updateProduct } from "../tests/support/catalogue";
import { inTurn } from "./load";

const LONG_DESCRIPTION = 15_000;

/** Of the demo's own words, shuffled so that the text compresses no better than real prose. */
function longText(words, start) {
  let [text, at] = ["", start];
  for (let count = 1; text.length < LONG_DESCRIPTION; count++) {
    at = (at * 48_271) % 2_147_483_647;
    text += words[at % words.length] + (count % 70 === 0 ? ".\n\n" : " ");
  }
  return text;
}

/** Gives the demo a folder's photographs in place of its drawings, and long descriptions. */
export async function addPhotographs(dataDir, folder) {
  const nextName = inTurn(readdirSync(folder).filter((name) => /\.(jpe?g|png|webp)$/i.test(name)));
  let hue = 0;
  /** Each is tinted a little, or a browser would fetch a few files and show them many times. */
  async function replaced(pictures) {
    const stored = [];
    for (const { alt } of pictures) {
      const photo = sharp(join(folder, nextName())).rotate().modulate({ hue: hue++ });
      stored.push(await storeImage(await photo.jpeg({ quality: 92 }).toBuffer(), alt));
    }
    return stored;
  }

  openShop(parseConfig({ DATA_DIR: dataDir, LOG_LEVEL: "silent" }));
  const all = db.select().from(products).all();
  const words = all.flatMap(({ description }) => description.match(/\p{L}+/gu) ?? []);
  for (const { id, pictures } of all) {
    updateProduct(id, { pictures: await replaced(pictures), description: longText(words, id) });
  }
  const { slides } = getSettings("hero");
  for (const slide of slides) slide.pictures = await replaced(slide.pictures);
  saveSettings("hero", { slides });
  closeShop();
}
