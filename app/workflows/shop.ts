import type { Config } from "~/lib/config";
import type { TroubleName } from "~/lib/troubles";
import type { Mailer } from "~/services/mailer";
import type { Connection } from "~/services/paystack/transport";
import type { PracticeGateway } from "~/services/practice-gateway/gateway";
import type { Bucket } from "~/services/storage/s3";
import type { Storage } from "~/services/storage/storage";

export { log } from "~/services/log";

/** The running shop's settings and its lines to the outside. */
export interface Shop {
  config: Config;
  /** Where the shop is reached when no request says so, as in mail. */
  address: string;
  storage: Storage;
  /** Missing until there is a backup bucket. */
  offSite?: OffSite;
  /** Missing until there is a mail server. */
  mailer?: Mailer;
  /** Missing in a live shop that has no key yet. */
  paystack?: Connection;
  practiceGateway?: PracticeGateway;
  /** What the shop knows of its health, for when its database cannot be written to. */
  unsaved: {
    troubles: Map<TroubleName, string | undefined>;
    ownerTold: Record<string, number>;
  };
}

/** The backup bucket, and how far this process has brought it. */
export interface OffSite {
  settings: Bucket;
  storage: Storage;
  /** The bucket holds the database as it was at this time, or later. */
  copiedAt?: number;
  isContinuous?: boolean;
  /** How often it has been found empty. Whatever was sent before that must go again. */
  freshStarts: number;
}

let current: Shop | undefined;

export function shop(): Shop {
  if (!current) throw new Error("The shop has not been opened");
  return current;
}

export function setShop(opened: Shop | undefined): void {
  current = opened;
}

export function isShopOpen(): boolean {
  return current !== undefined;
}
