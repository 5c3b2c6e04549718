import { DAY, HOUR, MINUTE, SECOND } from "./clock";
import { plural } from "./text";

// Lagos keeps UTC+1 all year. Formatting by hand gives the server and every phone the same text.
const LAGOS_OFFSET = HOUR;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

const inLagos = (time: number) => new Date(time + LAGOS_OFFSET);

/** "5 Jan 2027" */
export function formatDate(time: number): string {
  const date = inLagos(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** "14:05" */
export function formatTime(time: number): string {
  return inLagos(time).toISOString().slice(11, 16);
}

export function formatDateTime(time: number): string {
  return `${formatDate(time)}, ${formatTime(time)}`;
}

/** "2027-01-05", as a date field holds it. */
export function formatDay(time: number): string {
  return inLagos(time).toISOString().slice(0, 10);
}

/** The midnight in Lagos that begins a day written as "2027-01-05". */
export function parseDay(day: string): number {
  return Date.parse(day) - LAGOS_OFFSET;
}

export function startOfDay(time: number): number {
  return time - ((time + LAGOS_OFFSET) % DAY);
}

const MORNING = 8 * HOUR;
const NIGHT = 21 * HOUR;

/** When a message that could wait is welcome. */
export function isDaytime(time: number): boolean {
  const sinceMidnight = time - startOfDay(time);
  return sinceMidnight >= MORNING && sinceMidnight < NIGHT;
}

export const nextMorning = (time: number) => startOfDay(time) + DAY + MORNING;

/** The midnight that begins the month, or one so many months later. */
export function startOfMonth(time: number, later = 0): number {
  const date = inLagos(startOfDay(time));
  return date.setUTCMonth(date.getUTCMonth() + later, 1) - LAGOS_OFFSET;
}

/** "Jan 2027" */
export function formatMonth(time: number): string {
  return formatDate(time).replace(/^\d+ /, "");
}

/** "8 seconds", "25 minutes", "3 hours". Rounded up. */
export function formatDuration(time: number): string {
  if (time <= 2 * MINUTE) return plural(Math.max(1, Math.ceil(time / SECOND)), "second");
  if (time <= 2 * HOUR) return plural(Math.ceil(time / MINUTE), "minute");
  return plural(Math.ceil(time / HOUR), "hour");
}
