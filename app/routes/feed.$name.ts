import type { LoaderFunctionArgs } from "@remix-run/node";
import { asRefusal } from "~/web/refusals";
import { found, REFUSAL_STATUS } from "~/web/responses";
import { feedPicture } from "~/workflows/media/feed-picture";

export async function loader({ params: { name = "" } }: LoaderFunctionArgs) {
  const key = found(/^([0-9a-f]{24})\.jpg$/.exec(name)?.[1]);
  const picture = await feedPicture(key).catch((error: unknown) => {
    throw new Response(null, { status: REFUSAL_STATUS[asRefusal(error).kind] });
  });
  return new Response(new Uint8Array(found(picture)), {
    headers: {
      "Content-Type": "image/jpeg",
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}
