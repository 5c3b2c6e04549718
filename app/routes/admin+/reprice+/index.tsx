import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Change, Scope } from "~/components/admin/repricing/rule-fields";
import { Repricings } from "~/components/admin/repricing/tables";
import { fieldsOf } from "~/components/forms/field-at";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { listCategories } from "~/domain/catalogue/categories";
import { listBrands } from "~/domain/catalogue/inventory";
import { recentRepricings } from "~/domain/repricing/apply";
import { pageTitle } from "~/lib/page-title";
import { repricingSchema } from "~/lib/schemas/repricing";
import { ruleIn } from "~/web/back-office/repricing";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return { categories: listCategories(), brands: listBrands(), repricings: recentRepricings() };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const form = await readForm(request);
  return handleForm(form, repricingSchema, () =>
    seeOther(`/admin/reprice/preview?${ruleIn(form)}`),
  );
}

export const meta = pageTitle("Reprice");

export default function Reprice() {
  const { repricings, ...choices } = useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  const [form] = useShopForm({ defaultValue: Object.fromEntries(params) });
  const field = fieldsOf(form);

  return (
    <AdminPage title="Reprice" narrow>
      <p className="muted">
        Change many prices at once, or put products on sale. You see every new price first, and
        orders already placed keep theirs.
      </p>
      <ShopForm form={form}>
        <Scope field={field} chosen={params.getAll("product")} {...choices} />
        <Change field={field} />
        <div>
          <SubmitButton>Preview</SubmitButton>
        </div>
      </ShopForm>
      {repricings.length > 0 && (
        <Panel title="Earlier changes">
          <Repricings repricings={repricings} />
        </Panel>
      )}
    </AdminPage>
  );
}
