import { setImmediate as letOthersIn } from "node:timers/promises";
import { saveMissedSearches } from "~/domain/catalogue/listing/missed-searches";
import { deleteOldCheckouts, tidyUp } from "~/domain/tidy";
import { HOUR, MINUTE } from "~/lib/clock";
import { backUpDaily } from "../backup/daily";
import { unlessDiskIsFull } from "../health/disk";
import { clearDrafts } from "../media/files";
import { removeUnusedMedia } from "../media/unused";
import { shop } from "../shop";
import { repeat, type Stop } from "./repeat";

export async function doHousekeeping(): Promise<void> {
  if (shop().config.mode === "live") await backUpDaily();
  tidyUp();
  while (deleteOldCheckouts() > 0) await letOthersIn();
  await clearDrafts();
  await removeUnusedMedia();
}

/** It is apart from the job lanes, where a long backup would keep payments and mail waiting. */
export function startHousekeeping(): Stop {
  return repeat("Housekeeping", { after: MINUTE, every: HOUR }, doHousekeeping);
}

/** Missed searches are stored once a minute, and as the shop stops. */
export function startSavingSearches(): Stop {
  const stop = repeat("Saving searches", { after: MINUTE, every: MINUTE }, () =>
    saveMissedSearches(),
  );
  return async () => {
    await stop();
    unlessDiskIsFull(() => saveMissedSearches(0));
  };
}
