import type { LoaderFunctionArgs } from "@remix-run/node";
import { buyersOf } from "~/domain/batches/recall";
import { slugify } from "~/lib/text";
import { requireBatch } from "~/web/back-office/batches";
import { download } from "~/web/responses";
import { toCsv } from "~/workflows/csv";

const HEADINGS = ["Product", "Batch", "Order", "Status", "Name", "Phone", "Email", "Units"];

export async function loader(args: LoaderFunctionArgs) {
  const { batch } = await requireBatch(args);
  const rows = buyersOf(batch.id).map(({ number, status, name, phone, email, units }) => [
    ...[batch.productName, batch.number, number, status],
    ...[name, phone, email, units],
  ]);
  return download(slugify(`buyers of batch ${batch.number}`), "csv", toCsv(HEADINGS, rows));
}
