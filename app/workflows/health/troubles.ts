import { forgetFact, writeFact, readFact } from "~/domain/installation";
import { isDamageError } from "~/lib/error-codes";
import { TROUBLES, type Trouble, type TroubleName } from "~/lib/troubles";
import { lostConnections } from "../connections/view";
import { log, shop } from "../shop";
import { lowDiskSpace } from "./disk";

// The one place that knows how the shop is. Whatever meets trouble, or its end, says so here, and
// the dashboard, the owner's mail, `shea doctor` and /health read it.

const NAMES = Object.keys(TROUBLES) as TroubleName[];
const LONGEST_DETAIL = 300;

/** These are looked at afresh each time. The others are stored, for other processes to see. */
const MEASURED: Partial<Record<TroubleName, () => string | undefined>> = {
  "disk-low": () => lowDiskSpace(shop().config.dataDir),
  "secrets-lost": () => lostConnections().join(", ") || undefined,
};

export function troubleDetail(name: TroubleName): string | undefined {
  const { troubles } = shop().unsaved;
  if (troubles.has(name)) return troubles.get(name);
  return MEASURED[name] ? MEASURED[name]() : readFact(`trouble:${name}`);
}

/** A detail begins a trouble, and `undefined` ends it. Never throws. */
export function setTrouble(name: TroubleName, fullDetail: string | undefined): void {
  const detail = fullDetail?.slice(0, LONGEST_DETAIL);
  try {
    if (readFact(`trouble:${name}`) !== detail) {
      if (detail === undefined) forgetFact(`trouble:${name}`);
      else writeFact(`trouble:${name}`, detail);
    }
    shop().unsaved.troubles.delete(name);
  } catch (error) {
    // The trouble may be the very disk or database that it would be written to.
    log.error(error, "The shop's health could not be stored");
    shop().unsaved.troubles.set(name, detail);
  }
}

export function currentTroubles(): Trouble[] {
  return NAMES.flatMap((name) => {
    const detail = troubleDetail(name);
    return detail === undefined ? [] : { name, detail, ...TROUBLES[name] };
  });
}

/** A restored database remembers the troubles of another time, and perhaps of another server. */
export function forgetTroubles(): void {
  for (const name of NAMES) setTrouble(name, undefined);
}

/** For an error that nothing foresaw. */
export function noticeDamage(error: unknown): void {
  if (isDamageError(error)) setTrouble("database-damaged", "A page of it could not be read");
}
