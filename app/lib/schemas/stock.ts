import { z } from "zod";
import { expiry } from "./batches";
import { id, naira, text } from "./fields";
import { count } from "./product-fields";
import { ledgerMark } from "./product-form";

/** The form parser drops empty boxes only where it knows their names. */
const blankAsMissing = <Rule extends z.ZodType>(rule: Rule) =>
  z.preprocess(
    (typed) => (typeof typed === "string" && typed.trim() === "" ? undefined : typed),
    rule.optional(),
  );

/** A sheet's fields are named for their stock item, as in "counts.i12". */
const byItem = <Cell extends z.ZodType>(cell: Cell) =>
  z.record(z.string().regex(/^i\d{1,12}$/), blankAsMissing(cell)).default({});

const filled = <Cell>(cells: Record<string, Cell | undefined>) =>
  Object.entries(cells).flatMap(([name, cell]) =>
    cell === undefined ? [] : { id: Number(name.slice(1)), cell },
  );

export const countSheetSchema = z.object({
  ledgerMark,
  counts: byItem(count("A count")).transform((cells) =>
    filled(cells).map(({ id, cell }) => ({ id, quantity: cell })),
  ),
});

const deliveredRow = z
  .object({
    quantity: blankAsMissing(count("Quantity")),
    cost: blankAsMissing(naira("Cost")),
    number: blankAsMissing(text("Batch number", 40)),
    expiresAt: blankAsMissing(expiry),
  })
  .transform(({ quantity, cost, number, expiresAt }, context) => {
    const need = (field: string, message: string) =>
      void context.addIssue({ code: "custom", path: [field], message });
    if (!quantity)
      return (cost ?? number ?? expiresAt) === undefined
        ? undefined
        : need("quantity", "Say how many came");
    if (number && !expiresAt) return need("expiresAt", "A batch needs its expiry");
    if (expiresAt && !number)
      return need("number", "An expiry needs a batch number. If the pack has none, make one up.");
    return { quantity, cost, batch: number && expiresAt ? { number, expiresAt } : undefined };
  });

export const deliverySheetSchema = z.object({
  ledgerMark,
  rows: byItem(deliveredRow).transform((cells) =>
    filled(cells).map(({ id, cell }) => ({ id, ...cell })),
  ),
});

export const settleCountsSchema = z.object({
  intent: z.enum(["approve", "discard"], "Choose what to do"),
  count: z.array(z.string()).default([]),
});

export const placementSchema = z.object({
  from: id,
  placement: z.union(
    [z.enum(["counted", "gone"]), id.transform((stockItemId) => ({ stockItemId }))],
    "Choose where they are",
  ),
});
