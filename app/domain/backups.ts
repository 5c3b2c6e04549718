import { writeFact, readFact } from "./installation";

export interface Backup {
  at: number;
  bytes: number;
  /** Whether a copy reached the backup bucket. */
  offSite: boolean;
}

export function lastBackup(): Backup | undefined {
  const stored = readFact("last-backup");
  return stored === undefined ? undefined : JSON.parse(stored);
}

export function recordBackup(backup: Backup): void {
  writeFact("last-backup", JSON.stringify(backup));
}
