import { destination, pino } from "pino";

const output = destination({ sync: true, maxLength: 1024 * 1024 });
// A log that cannot be written, as on a full disk, must not stop the shop.
output.on("error", () => undefined);

/** One JSON line for each event, on standard output. */
export const log = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  output,
);
