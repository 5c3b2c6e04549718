import type { LoaderFunctionArgs } from "@remix-run/node";
import { localPath } from "~/lib/local-path";
import { liteCookie } from "~/web/lite";
import { seeOther } from "~/web/responses";

export function loader({ request }: LoaderFunctionArgs) {
  const { searchParams } = new URL(request.url);
  const cookie = liteCookie(request, searchParams.get("mode") === "off" ? "off" : "on");
  return seeOther(localPath(searchParams.get("returnTo")), { "Set-Cookie": cookie });
}
