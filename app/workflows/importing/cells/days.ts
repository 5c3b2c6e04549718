import { DAY } from "~/lib/clock";
import { formatDay, parseDay } from "~/lib/dates";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const TIME = /[T\s,]+\d{1,2}:\d\d.*$/;

/** Year, month and day. Of 01/02/2027 no one can say which is the month. */
function partsOf(text: string): (number | undefined)[] {
  const [first = 0, second = 0, third] = text.match(/\d+/g)?.map(Number) ?? [];
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  if (month > 0) return first > 31 ? [first, month, second] : [second, month, first];
  if (first > 31) return [first, second, third];
  if (first > 12 || first === second) return [third, second, first];
  return second > 12 ? [third, first, second] : [];
}

/** The midnight in Lagos that begins the day. A time of day is ignored. */
export function readDay(cell: string): number | undefined {
  const [year, month, date] = partsOf(cell.replace(TIME, ""));
  if (!year || !month || !date) return undefined;

  const day = [year < 100 ? 2000 + year : year, month, date]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  const time = parseDay(day);
  return Number.isNaN(time) || formatDay(time) !== day ? undefined : time;
}

/** A feed's "START/END", as the midnights that begin its first day and end its last. */
export function readPeriod(cell: string): [number, number] | undefined {
  const [first = "", last = ""] = cell.split(/\s*\/\s*(?=\d{4}-)/);
  const [start, end] = [readDay(first), readDay(last)];
  if (start === undefined || end === undefined) return undefined;
  return [start, /T00:00/.test(last) ? end : end + DAY];
}
