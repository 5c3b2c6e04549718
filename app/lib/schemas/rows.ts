import { z } from "zod";

/** A row that was moved goes past the one that already has its position. */
function placeOf(position: unknown, index: number): number {
  const wanted = (Number(position) || index + 1) - 1;
  return wanted + Math.sign(wanted - index) / 2;
}

/** Reads the list that `Rows` sends: in order, without the rows left empty or ticked "Remove". */
export function rows<Row>(row: z.ZodType<Row>, most: number) {
  return z
    .array(z.record(z.string(), z.unknown()))
    .optional()
    .transform((typed = [], context) => {
      const placed = typed.flatMap(({ position, remove, ...fields }, index) => {
        const filled = Object.entries(fields).filter(([, value]) => value);
        if (remove || filled.length === 0) return [];

        const parsed = row.safeParse(Object.fromEntries(filled));
        if (parsed.success) return { value: parsed.data, place: placeOf(position, index) };
        for (const { message, path } of parsed.error.issues) {
          context.addIssue({ code: "custom", message, path: [index, ...path] });
        }
        return [];
      });
      return placed.sort((a, b) => a.place - b.place).map(({ value }) => value);
    })
    .refine((list) => list.length <= most, `This list holds at most ${most}`);
}
