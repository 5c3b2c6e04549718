import type { LoaderFunctionArgs } from "@remix-run/node";
import { allSubscribers } from "~/domain/accounts/subscribers";
import { requireAdmin } from "~/web/guards";
import { originOf } from "~/web/origin";
import { download } from "~/web/responses";
import { csvPieces } from "~/workflows/csv";

/** Each row has its unsubscribe link, for whatever tool the owner writes newsletters with. */
export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  const headings = ["Email", "Consent given", "Unsubscribe link"];
  const origin = originOf(request);
  const csv = csvPieces(headings, allSubscribers(), ({ email, createdAt, unsubscribeToken }) => [
    email,
    new Date(createdAt).toISOString(),
    `${origin}/unsubscribe?token=${unsubscribeToken}`,
  ]);
  return download("subscribers", "csv", csv);
}
