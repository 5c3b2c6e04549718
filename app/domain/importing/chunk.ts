import { transaction } from "~/db/connection";
import type { IncomingCustomer, IncomingPastOrder } from "~/lib/importing/incoming-people";
import type { ImportReport } from "~/lib/importing/report";
import { takeCustomers, takePastOrders } from "./people";
import { importProducts, previewProducts, type Entry, type Run } from "./products";
import { updateImport } from "./records";

/** As much of a file as one transaction imports. */
export type Chunk =
  | { kind: "products"; entries: Entry[] }
  | { kind: "customers"; entries: IncomingCustomer[] }
  | { kind: "past-orders"; entries: IncomingPastOrder[] };

/** Adds to the report what importing it would do. */
export function previewChunk(chunk: Chunk, report: ImportReport, keepsStock: boolean): void {
  if (chunk.kind === "customers") takeCustomers(chunk.entries, report, false);
  else if (chunk.kind === "past-orders") takePastOrders(chunk.entries, report, false);
  else previewProducts(chunk.entries, report, keepsStock);
}

/** Imports it, and notes in the same transaction that `done` entries are now behind it. */
export function importChunk(chunk: Chunk, done: number, report: ImportReport, run: Run): void {
  transaction(() => {
    if (chunk.kind === "customers") takeCustomers(chunk.entries, report, true);
    else if (chunk.kind === "past-orders") takePastOrders(chunk.entries, report, true);
    else importProducts(chunk.entries, report, run);
    updateImport(run.record.id, { done });
  });
}
