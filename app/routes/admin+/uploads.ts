import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { Refusal } from "~/lib/refusal";
import { requirePermission } from "~/web/guards";
import { REFUSAL_STATUS, seeOther } from "~/web/responses";
import { imageUrl, storeUploadedImage, storeUploadedVideo } from "~/web/uploads";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return seeOther("/upload");
}

/** Where a picker sends its file as soon as it is chosen. */
export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  try {
    if (new URL(request.url).searchParams.get("kind") === "video") {
      return json({ key: await storeUploadedVideo(request) });
    }
    const picture = await storeUploadedImage(request);
    return json({ key: picture.key, imageUrl: imageUrl(request, picture) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return json({ message: error.message }, REFUSAL_STATUS[error.kind]);
  }
}
