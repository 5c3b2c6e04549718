import { statfsSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDiskError } from "~/lib/error-codes";
import { MEGABYTE } from "~/lib/uploads";
import { log } from "../shop";
import { DATABASE } from "../startup/data-folder";

const COMFORTABLE = 1024 * MEGABYTE;

const databaseSize = (dataDir: string) => statSync(join(dataDir, DATABASE)).size;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export const inMegabytes = (bytes: number) =>
  `${Math.round(bytes / MEGABYTE).toLocaleString("en")} MB`;

/** A backup and an upgrade each need room for a copy of the database. */
export function lowDiskSpace(dataDir: string): string | undefined {
  const free = freeBytes(dataDir);
  const isLow = free < Math.max(COMFORTABLE, 4 * databaseSize(dataDir));
  return isLow ? `${inMegabytes(free)} is free` : undefined;
}

/** Filling the disk with a copy would stop the selling that the copy is to protect. */
export function requireRoomForCopy(dataDir: string): void {
  const free = freeBytes(dataDir);
  if (free > 2 * databaseSize(dataDir)) return;
  throw new Error(`The disk is too full to copy the database: ${inMegabytes(free)} is free`);
}

export function ignoreFullDisk(error: unknown): void {
  if (!isDiskError(error)) throw error;
  log.error(error, "The disk is full or failing");
}

/** For a write that the shop can serve pages without. Answers whether it was made. */
export function unlessDiskIsFull(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    ignoreFullDisk(error);
    return false;
  }
}
