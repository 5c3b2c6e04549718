import type { LoaderFunctionArgs } from "@remix-run/node";
import { getSettings } from "~/domain/settings";
import { asRefusal } from "~/web/refusals";
import { found, REFUSAL_STATUS } from "~/web/responses";
import { iconOf } from "~/workflows/media/icon";

export async function loader({ request }: LoaderFunctionArgs) {
  const logo = found(getSettings("shop").logo);
  const icon = await iconOf(logo).catch((error: unknown) => {
    throw new Response(null, { status: REFUSAL_STATUS[asRefusal(error).kind] });
  });
  const namesLogo = new URL(request.url).searchParams.get("v") === logo.key;
  return new Response(new Uint8Array(found(icon)), {
    headers: {
      "Content-Type": "image/png",
      "Cache-Control": namesLogo ? "public, max-age=31536000, immutable" : "no-cache",
    },
  });
}
