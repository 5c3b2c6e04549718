import type { Config } from "~/lib/config";
import type { Mailer } from "~/services/mailer";
import type { Connection } from "~/services/paystack/transport";
import type { PracticeGateway } from "~/services/practice-gateway/gateway";
import type { Storage } from "~/services/storage/storage";

export { log } from "~/services/log";

/** The running shop's settings and its lines to the outside. */
export interface Shop {
  config: Config;
  /** Where the shop is reached when no request says so, as in mail. */
  address: string;
  storage: Storage;
  /** Missing until SMTP_URL is set. */
  mailer?: Mailer;
  /** Missing in a live shop that has no key yet. */
  paystack?: Connection;
  practiceGateway?: PracticeGateway;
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
