import type { LoaderFunctionArgs } from "@remix-run/node";
import { personalData } from "~/domain/users/personal-data";
import { requireUser } from "~/web/guards";
import { download } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  const data = personalData(await requireUser(request));
  return download("my-data", "json", JSON.stringify(data, null, 2));
}
