import type { LoaderFunctionArgs } from "@remix-run/node";
import { customerData } from "~/domain/customers/personal-data";
import { requireRecord } from "~/web/back-office/customers";
import { download } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { record } = await requireRecord(args, "manage-people");
  return download(`customer-${record.id}`, "json", JSON.stringify(customerData(record), null, 2));
}
