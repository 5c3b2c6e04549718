import { db } from "~/db/connection";
import { damageIn } from "~/db/files";
import { moneyBreaches, stockBreaches } from "~/domain/audit-books";
import { backupProblem, lastBackup } from "~/domain/backups";
import { countFailedJobs } from "~/domain/jobs";
import { DAY, now } from "~/lib/clock";
import { formatDateTime } from "~/lib/dates";
import { checkKey } from "~/services/paystack/key";
import { checkStorage } from "~/services/storage/check";
import { checkMail } from "./mail/send";
import { shop } from "./shop";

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

const CHECKS: Record<string, () => Finding | Promise<Finding>> = {
  Settings: () => ok(`a ${shop().config.mode} shop in ${shop().config.dataDir}`),
  Database: () => unlessAny(damageIn(db.$client), "no damage"),
  Stock: () => unlessAny(stockBreaches(), "every count equals its ledger"),
  Money: () => unlessAny(moneyBreaches(), "orders, payments and refunds agree"),

  async Storage() {
    await checkStorage(shop().storage);
    return ok(`wrote to and read from ${shop().storage.place}`);
  },

  async Mail() {
    const { status, detail } = await checkMail();
    return { status: status === "off" ? "note" : status, detail };
  },

  async Paystack() {
    const { paystack, practiceGateway } = shop();
    if (!paystack) return note("PAYSTACK_SECRET_KEY is not set, so card payments are off");
    const problem = await checkKey(paystack);
    if (problem) return failed(problem);
    return ok(practiceGateway ? "the practice gateway answers" : "the key is accepted");
  },

  Jobs() {
    const count = countFailedJobs();
    return count > 0 ? note(`${count} gave up: see the dashboard`) : ok("none has given up");
  },

  Backups() {
    const [problem, last] = [backupProblem(), lastBackup()];
    if (problem) return failed(problem);
    if (!last) return note("none yet");
    return (now() - last.at > 2 * DAY ? note : ok)(`the last was on ${formatDateTime(last.at)}`);
  },
};

export async function* examineShop(): AsyncGenerator<[string, Finding]> {
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      yield [name, await check()];
    } catch (error) {
      yield [name, failed(error instanceof Error ? error.message : String(error))];
    }
  }
}
