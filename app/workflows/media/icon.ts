import { buffer } from "node:stream/consumers";
import { LRUCache } from "lru-cache";
import { pictureFile, type Picture } from "~/lib/media";
import { withStorage } from "./files";
import { makeIcon } from "./pixels";

const icons = new LRUCache<string, Buffer>({
  max: 1,
  async fetchMethod(key) {
    const file = await withStorage((storage) => storage.get(pictureFile(key, 280)));
    return file ? makeIcon(await buffer(file.body)) : undefined;
  },
});

/** Made once for each logo, however many browsers ask together. */
export const iconOf = (logo: Picture) => icons.fetch(logo.key);
