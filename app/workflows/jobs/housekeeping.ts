import { setImmediate as letOthersIn } from "node:timers/promises";
import { deleteOldCheckouts, tidyUp } from "~/domain/tidy";
import { HOUR, MINUTE } from "~/lib/clock";
import { backUpDaily } from "../backup/daily";
import { clearDrafts } from "../media/files";
import { removeUnusedMedia } from "../media/unused";
import { shop } from "../shop";
import { repeat, type Stop } from "./repeat";

export async function keepHouse(): Promise<void> {
  if (shop().config.mode === "live") await backUpDaily();
  tidyUp();
  while (deleteOldCheckouts() > 0) await letOthersIn();
  await clearDrafts();
  await removeUnusedMedia();
}

/** It is apart from the job lanes, where a long backup would keep payments and mail waiting. */
export function startHousekeeping(): Stop {
  return repeat("Housekeeping", { after: MINUTE, every: HOUR }, keepHouse);
}
