import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import { PhotosPage, ManyPhotos, PhotoOutcomes } from "~/components/admin/products/photos";
import { countWithoutPhoto } from "~/domain/catalogue/photos";
import { pageTitle } from "~/lib/page-title";
import { addPhotos } from "~/web/back-office/photos";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { asRefusal } from "~/web/refusals";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return { waiting: countWithoutPhoto() };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  try {
    return { photos: await addPhotos(request, admin.id) };
  } catch (error) {
    throw await redirectWithNotice("/admin/photos", "error", asRefusal(error).message);
  }
}

export const meta = pageTitle("Photos");

export default function Photos() {
  const { waiting } = useLoaderData<typeof loader>();
  const photos = useActionData<typeof action>()?.photos;
  return (
    <PhotosPage waiting={waiting}>
      <ManyPhotos />
      {photos && <PhotoOutcomes photos={photos} />}
    </PhotosPage>
  );
}
