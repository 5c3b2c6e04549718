import { forget, note, recall } from "./installation";

export interface Backup {
  at: number;
  bytes: number;
  /** Whether a copy reached the backup bucket. */
  offSite: boolean;
}

export function lastBackup(): Backup | undefined {
  const stored = recall("last-backup");
  return stored === undefined ? undefined : JSON.parse(stored);
}

export function recordBackup(backup: Backup): void {
  note("last-backup", JSON.stringify(backup));
}

/** Why the latest daily backup fell short, until one succeeds. */
export function backupProblem(): string | undefined {
  return recall("backup-problem");
}

export function setBackupProblem(problem: string | undefined): void {
  if (problem) note("backup-problem", problem);
  else forget("backup-problem");
}
