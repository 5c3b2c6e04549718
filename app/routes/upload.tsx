import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { Picker } from "~/components/admin/media/picker";
import { UploadForm } from "~/components/admin/media/upload-form";
import { menuFor } from "~/components/admin/menu";
import { AdminPage, Panel } from "~/components/admin/page";
import { AdminShell } from "~/components/admin/shell";
import { fieldsOf } from "~/components/forms/field-at";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Picture } from "~/components/ui/picture";
import { findUploadedPicture, uploadedPicture } from "~/domain/media";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";
import { handleUploadForm, imageUrl } from "~/web/uploads";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const key = new URL(request.url).searchParams.get("image") ?? "";
  const picture = findUploadedPicture(key, "The uploaded image");
  return {
    shopName: getSettings("shop").name,
    uploaded: picture && { picture, url: imageUrl(request, picture) },
  };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const schema = z.object({ image: z.string("Choose an image to upload") });
  return handleUploadForm(request, schema, ({ image }) =>
    seeOther(`/upload?image=${uploadedPicture(image, "", "image").key}`),
  );
}

export const meta = pageTitle("Upload an image");

export default function Upload() {
  const { shopName, uploaded } = useLoaderData<typeof loader>();
  const [form] = useShopForm();
  return (
    <AdminShell shopName={shopName} menu={menuFor({ role: "admin" }, {})}>
      <AdminPage title="Upload an image" narrow>
        <p className="muted">Tries the shop’s image storage. No product changes.</p>
        <UploadForm form={form} submitLabel="Upload">
          <Panel>
            <Picker kind="image" field={fieldsOf(form)("image")} noun="image" />
          </Panel>
        </UploadForm>
        {uploaded && (
          <Panel title="Stored">
            <a href={uploaded.url}>{uploaded.url}</a>
            <Picture picture={uploaded.picture} sizes="(min-width: 46rem) 43rem, 100vw" />
          </Panel>
        )}
      </AdminPage>
    </AdminShell>
  );
}
