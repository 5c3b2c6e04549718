import { closeDatabase } from "~/db/connection";
import type { Config } from "~/lib/config";
import { s3Storage } from "~/services/storage/s3";
import { openOffSite } from "../backup/bucket";
import { connectServices } from "../connections/connect";
import { localMedia } from "../media/files";
import { catchUpIfRestored } from "../payments/after-restore";
import { log, setShop, shop } from "../shop";
import { openData } from "./data-folder";

/** Opens the database and connects the outside services. Every command begins here. */
export function openShop(config: Config): void {
  log.level = config.logLevel;
  openData(config);

  setShop({
    config,
    address: config.shopUrl ?? `http://${config.host}:${config.port}`,
    storage: config.s3 ? s3Storage(config.s3) : localMedia(config.dataDir),
    offSite: openOffSite(config),
    unsaved: { troubles: new Map(), ownerTold: {} },
  });
  connectServices();
  catchUpIfRestored();
}

export function closeShop(): void {
  shop().practiceGateway?.books.close();
  closeDatabase();
  setShop(undefined);
}
