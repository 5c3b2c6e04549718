import { cpSync, rmSync } from "node:fs";
import { tempFolder } from "../tests/support/folders";
import { startLiveShop } from "../tests/support/server";
import { generatedShop } from "./shops";

/** Serves a fresh copy of a generated shop with the production build, for as long as `work` takes. */
export async function withShopOf(size, work, { env, commit } = {}) {
  const dataDir = tempFolder();
  const { folder, ...facts } = commit?.shop ?? generatedShop(size);
  cpSync(folder, dataDir, { recursive: true });

  const started = performance.now();
  const shop = await startLiveShop({ dataDir, env, program: commit?.program });
  try {
    await (await fetch(shop.url)).text();
    return await work({ ...shop, ...facts, startMs: Math.round(performance.now() - started) });
  } finally {
    await shop.stop();
    rmSync(dataDir, { recursive: true });
  }
}

/** As `withShopOf`, with this checkout's shop and then that of any other commit. */
export function withShopsBeside(commit, size, work) {
  return withShopOf(size, (ours) =>
    commit ? withShopOf(size, (theirs) => work([ours, theirs]), { commit }) : work([ours]),
  );
}
