import { join } from "node:path";
import { db } from "~/db/connection";
import { findDamage } from "~/db/damage";
import { wrongTriggers } from "~/db/triggers";
import { lastBackup } from "~/domain/backups";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { countFailedJobs } from "~/domain/jobs";
import { listUnplaced } from "~/domain/stock/unplaced";
import { DAY, now } from "~/lib/clock";
import { formatDateTime } from "~/lib/dates";
import type { Area } from "~/lib/troubles";
import { hasLitestream } from "~/services/litestream";
import { checkKey } from "~/services/paystack/key";
import { checkBucket, checkStorage } from "~/services/storage/check";
import { isOwnBucket } from "./backup/bucket";
import { freeBytes, inMegabytes } from "./health/disk";
import { currentTroubles } from "./health/troubles";
import { ALL_KINDS } from "./jobs/handlers";
import { checkMail } from "./mail/send";
import { shop } from "./shop";
import { DATABASE } from "./startup/data-folder";

/** "note" is worth knowing, but no fault: something is switched off, or waits for a person. */
export interface Finding {
  status: "ok" | "note" | "failed";
  detail: string;
}

const ok = (detail: string): Finding => ({ status: "ok", detail });
const note = (detail: string): Finding => ({ status: "note", detail });
const failed = (detail: string): Finding => ({ status: "failed", detail });

function unlessAny(faults: string[], detail: string): Finding {
  return faults.length > 0 ? failed(faults.join("; ")) : ok(detail);
}

function triggerFaults(): string[] {
  const names = wrongTriggers(db.$client).join(", ");
  return names ? [`triggers are missing or changed (${names}): restart the shop to mend them`] : [];
}

type Subject = Area | "Stock" | "Money" | "Storage";

/** What the doctor can try for itself. The running shop's own troubles are added to these. */
const CHECKS: Record<Subject, () => Finding | Promise<Finding>> = {
  Settings: () => ok(`a ${shop().config.mode} shop in ${shop().config.dataDir}`),

  async Database() {
    const damage = await findDamage(join(shop().config.dataDir, DATABASE), "full");
    return unlessAny([...damage, ...triggerFaults()], "no damage");
  },

  Disk: () => ok(`${inMegabytes(freeBytes(shop().config.dataDir))} is free`),
  Stock: () => unlessAny([...stockBreaches(), ...unplacedStock()], "every count equals its ledger"),
  Money: () => unlessAny(moneyBreaches(), "orders, payments and refunds agree"),

  async Storage() {
    const { storage, config } = shop();
    const publicUrl = URL.canParse(config.mediaUrl) ? config.mediaUrl : undefined;
    await (config.s3 ? checkBucket(config.s3, storage, publicUrl) : checkStorage(storage));
    return ok(
      `wrote to, listed and read from ${storage.place}${publicUrl ? ", publicly too" : ""}`,
    );
  },

  async Mail() {
    const { status, detail } = await checkMail();
    return { status: status === "off" ? "note" : status, detail };
  },

  async Paystack() {
    const { paystack, practiceGateway } = shop();
    if (!paystack) return note("no key is set, so card payments are off");
    const problem = await checkKey(paystack);
    if (problem) return failed(problem);
    return ok(practiceGateway ? "the practice gateway answers" : "the key is accepted");
  },

  Webhooks: () => ok("none is known to be missing or wrongly signed"),

  Jobs() {
    const count = countFailedJobs(ALL_KINDS);
    return count > 0 ? note(`${count} gave up: see the dashboard`) : ok("none has given up");
  },

  async Backups() {
    const [{ offSite }, last] = [shop(), lastBackup()];
    if (offSite) {
      await checkBucket(offSite.settings, offSite.storage);
      await isOwnBucket(offSite);
    }
    const pace = hasLitestream() ? "continuously" : "hourly, as Litestream is not on the PATH";
    const copied = offSite ? `; the database goes to ${offSite.storage.place} ${pace}` : "";
    if (!last) return note(`no daily one yet${copied}`);
    const finding = now() - last.at > 2 * DAY ? note : ok;
    return finding(`the last was on ${formatDateTime(last.at)}${copied}`);
  },
};

async function examine(subject: Subject): Promise<Finding> {
  try {
    const finding = await CHECKS[subject]();
    const troubles = currentTroubles()
      .filter(({ area }) => area === subject)
      .map(({ title, detail }) => `${title}: ${detail}`);
    if (troubles.length === 0) return finding;
    return failed(
      [...troubles, ...(finding.status === "failed" ? [finding.detail] : [])].join("; "),
    );
  } catch (error) {
    return failed(error instanceof Error ? error.message : String(error));
  }
}

export async function* examineShop(): AsyncGenerator<[string, Finding]> {
  for (const subject of Object.keys(CHECKS) as Subject[]) yield [subject, await examine(subject)];
}

function unplacedStock(): string[] {
  const names = [...new Set(listUnplaced().map(({ productName }) => productName))].slice(0, 10);
  return names.length > 0
    ? [`units that belong to no variant on sale, to be placed under Stock: ${names.join(", ")}`]
    : [];
}
