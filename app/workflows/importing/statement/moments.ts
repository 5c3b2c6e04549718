import { DAY, MINUTE, SECOND } from "~/lib/clock";
import { parseDay, startOfDay } from "~/lib/dates";
import type { Moment } from "~/lib/payments/statement";
import { readDay } from "../cells/days";

/** Excel's count of days, for the years from 2009 to 2064. */
const SERIAL = /^[45]\d{4}([.,]\d+)?$/;
const SERIAL_ZERO = parseDay("1899-12-30");

export const DAY_FIRST = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d\d)(?!\d)/;
const CLOCK = /(?:^|[T\s,])(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)?\s*([ap]\.?m\.?)?/i;
const WITH_ZONE = /^\d{4}-\d\d-\d\d[T ][\d:.]+ ?(Z|[+-]\d\d:?\d\d)$/;

/** Banks that know no time of day write midnight. */
function momentAt(time: number): Moment {
  const day = startOfDay(time);
  return { day, minute: Math.floor((time - day) / MINUTE) || null };
}

function minutesIn(text: string): number {
  const [, hour = "0", minute = "0", half] = CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/^p/i.test(half) ? 12 : 0) : Number(hour);
  return hours < 24 && Number(minute) < 60 ? hours * 60 + Number(minute) : 0;
}

/** A statement's date, which is day first, with the time that is in it or in a cell of its own. */
export function readMoment(date: string, time = ""): Moment | undefined {
  if (WITH_ZONE.test(date) && Date.parse(date)) return momentAt(Date.parse(date));

  const sinceMidnight = minutesIn(`${date} ${time}`) * MINUTE;
  if (SERIAL.test(date)) {
    const seconds = Math.round((Number(date.replace(",", ".")) * DAY) / SECOND);
    const start = SERIAL_ZERO + seconds * SECOND;
    return momentAt(start === startOfDay(start) ? start + sinceMidnight : start);
  }

  const yearFirst = date
    .replace(DAY_FIRST, (_, day, month, year) => `${year.padStart(4, "20")}-${month}-${day}`)
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, "$1-$2-$3");
  const day = readDay(yearFirst);
  return day === undefined ? undefined : momentAt(day + sinceMidnight);
}
