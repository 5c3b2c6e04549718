import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { Refusal } from "~/lib/refusal";
import { requireAdmin } from "~/web/guards";
import { REFUSAL_STATUS, seeOther } from "~/web/responses";
import { imageUrl, readUpload } from "~/web/uploads";
import { storeImage } from "~/workflows/media/images";
import { storeVideo } from "~/workflows/media/videos";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return seeOther("/upload");
}

/** Where a picker sends its file as soon as it is chosen. */
export async function action({ request }: ActionFunctionArgs) {
  await requireAdmin(request);
  try {
    if (new URL(request.url).searchParams.get("kind") === "video") {
      return json({ key: await storeVideo(await readUpload(request, "video")) });
    }
    const picture = await storeImage(await readUpload(request, "image"), "");
    return json({ key: picture.key, imageUrl: imageUrl(request, picture) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return json({ message: error.message }, REFUSAL_STATUS[error.kind]);
  }
}
