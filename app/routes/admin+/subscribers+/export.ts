import type { LoaderFunctionArgs } from "@remix-run/node";
import { allSubscribers } from "~/domain/users/subscribers";
import { unsubscribePath } from "~/lib/marketing/links";
import { requirePermission } from "~/web/guards";
import { originOf } from "~/web/origin";
import { download } from "~/web/responses";
import { csvPieces } from "~/workflows/csv";

/** Each row has its unsubscribe link, for whatever tool the owner writes newsletters with. */
export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  const headings = ["Email", "Consent given", "Unsubscribe link"];
  const origin = originOf(request);
  const rows = allSubscribers(new URL(request.url).searchParams.get("search") ?? "");
  const csv = csvPieces(headings, rows, ({ email, createdAt, unsubscribeToken }) => [
    email,
    new Date(createdAt).toISOString(),
    origin + unsubscribePath(unsubscribeToken),
  ]);
  return download("subscribers", "csv", csv);
}
