import { plural } from "~/lib/text";
import { moveMediaToBucket } from "~/workflows/media/move";
import { shop } from "~/workflows/shop";
import { loadConfig } from "~/workflows/startup/environment";
import { closeShop, openShop } from "~/workflows/startup/open";
import type { Command } from "./command";

export const moveMedia: Command = {
  summary: "Moves the pictures and videos on local disk to the S3 bucket.",

  async run() {
    openShop(loadConfig());
    const moved = await moveMediaToBucket();
    console.log(`Moved ${plural(moved, "file")} to ${shop().storage.place}.`);
    closeShop();
  },
};
