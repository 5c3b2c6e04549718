import type { LoaderFunctionArgs } from "@remix-run/node";
import { slugify } from "~/lib/text";
import { requireBatch } from "~/web/back-office/products";
import { download } from "~/web/responses";
import { csvPieces } from "~/workflows/csv";
import { gatherCustomers } from "~/workflows/recall";

const HEADINGS = ["Product", "Batch", "Order", "Status", "Name", "Phone", "Email", "Units"];

export async function loader(args: LoaderFunctionArgs) {
  const { batch } = await requireBatch(args);
  const csv = csvPieces(HEADINGS, await gatherCustomers(batch.id), (customer) => {
    const { number, status, name, phone, email, units } = customer;
    return [batch.productName, batch.number, number, status, name, phone, email, units];
  });
  return download(slugify(`buyers of batch ${batch.number}`), "csv", csv);
}
