import { Readable } from "node:stream";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { originOf } from "~/web/origin";
import { bodyFrom } from "~/web/responses";
import { feedPieces } from "~/workflows/feed";

export function loader({ request }: LoaderFunctionArgs) {
  const pieces = Readable.from(feedPieces(originOf(request)), { objectMode: false });
  return new Response(bodyFrom(pieces), {
    headers: {
      "Content-Type": "application/xml; charset=utf-8",
      // The server streams what has this header, and gathers any other text whole.
      "Content-Disposition": "inline",
      "Cache-Control": "no-cache",
      Vary: "Accept-Encoding",
    },
  });
}
