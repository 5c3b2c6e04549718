import { z } from "zod";
import { missingFrom, STATEMENT_COLUMNS, type StatementColumn } from "../payments/statement";
import { id, OPEN_AGAIN, text } from "./fields";

const column = z.enum(Object.keys(STATEMENT_COLUMNS) as StatementColumn[], "Choose from the list");

/** The form carries its own question, so that it can be shown again with an error. */
export const questionSchema = z.object({
  layout: z.string().max(100),
  columns: z.array(
    z.object({
      index: z.int().min(0).max(99),
      heading: z.string(),
      example: z.string(),
      holds: column.nullable(),
    }),
  ),
});

export const columnsSchema = z
  .object({
    columns: z.array(column.optional().transform((chosen) => chosen ?? null)).max(100),
  })
  .superRefine(({ columns }, context) => {
    const refuse = (message: string) => context.addIssue({ code: "custom", message });
    const twice = columns.find((one, at) => one && columns.indexOf(one) < at);
    const missing = missingFrom(columns);
    if (twice) refuse(`Only one column can be ${STATEMENT_COLUMNS[twice]}`);
    else if (missing) refuse(`Choose which column has ${missing}`);
  });

export const decisionSchema = z.discriminatedUnion(
  "intent",
  [
    z.object({
      intent: z.literal("put"),
      orderId: text("Order", 40),
      seen: text("Order", 40),
      paymentId: id.optional(),
    }),
    z.object({ intent: z.literal("undo"), paymentId: id }),
    z.object({ intent: z.enum(["set-aside", "bring-back"]) }),
  ],
  OPEN_AGAIN,
);

export const seenSchema = z.object({
  of: z.enum(["reversal", "credit"], OPEN_AGAIN),
  id,
});
