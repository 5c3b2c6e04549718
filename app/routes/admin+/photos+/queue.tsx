import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Picker } from "~/components/admin/media/picker";
import { UploadForm } from "~/components/admin/media/upload-form";
import { Panel } from "~/components/admin/page";
import { PhotosPage } from "~/components/admin/products/photos";
import { fieldsOf } from "~/components/forms/field-at";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { nextWithoutPhoto, countWithoutPhoto, addPhoto } from "~/domain/catalogue/photos";
import { getProduct } from "~/domain/catalogue/products";
import { pageTitle } from "~/lib/page-title";
import { photoSchema } from "~/lib/schemas/product-form";
import { plural } from "~/lib/text";
import { IMAGE_ADVICE } from "~/lib/uploads";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { handleUploadForm } from "~/web/uploads";

const after = (id: number) => `/admin/photos/queue?after=${id}`;

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const afterId = Number(new URL(request.url).searchParams.get("after")) || 0;
  return { product: nextWithoutPhoto(afterId) ?? null, waiting: countWithoutPhoto() };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return handleUploadForm(request, photoSchema, ({ productId, image }) => {
    addPhoto({ productId, variantId: null }, image, admin.id);
    return redirectWithNotice(
      after(productId),
      "success",
      `Photo added to ${getProduct(productId).name}`,
    );
  });
}

export const meta = pageTitle("Photos");

function NextProduct({
  product,
}: {
  product: { id: number; name: string; brand: string; sku: string };
}) {
  const [form] = useShopForm();
  const skip = (
    <ButtonLink variant="quiet" small to={after(product.id)}>
      Skip
    </ButtonLink>
  );
  return (
    <UploadForm form={form} submitLabel="Save and go on">
      <Panel title={product.name} actions={skip}>
        <p className="small muted">{[product.brand, product.sku].filter(Boolean).join(" · ")}</p>
        <input type="hidden" name="productId" value={product.id} />
        <Picker kind="image" field={fieldsOf(form)("image")} noun="a photo" hint={IMAGE_ADVICE} />
      </Panel>
    </UploadForm>
  );
}

export default function PhotoQueue() {
  const { product, waiting } = useLoaderData<typeof loader>();
  return (
    <PhotosPage waiting={waiting}>
      {product && <NextProduct key={product.id} product={product} />}
      {!product && waiting === 0 && <EmptyState title="Every product has a photo" />}
      {!product && waiting > 0 && (
        <EmptyState title="That was the last" text={`You skipped ${plural(waiting, "product")}.`}>
          <ButtonLink to="/admin/photos/queue">Start again</ButtonLink>
        </EmptyState>
      )}
    </PhotosPage>
  );
}
