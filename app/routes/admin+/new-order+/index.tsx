import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CustomerFields, TermsPanel } from "~/components/admin/entry/details";
import { ItemPicker } from "~/components/admin/entry/items";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { pageTitle } from "~/lib/page-title";
import { orderEntrySchema } from "~/lib/schemas/order-entry";
import { enterTypedOrder, entryScreen } from "~/web/back-office/order-entry";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  return entryScreen(new URL(request.url).searchParams);
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  return handleForm(await readForm(request), orderEntrySchema, (typed) =>
    seeOther(`/admin/new-order/${enterTypedOrder(typed, actor.id)}`),
  );
}

export const meta = pageTitle("Enter an order");

export default function NewOrder() {
  const { picker, methods, pickups, values } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: values });
  const field = fieldsOf(form);
  return (
    <AdminPage title="Enter an order" narrow>
      <ShopForm form={form}>
        <HiddenField field={field("formId")} />
        <Panel title="Items">
          <ItemPicker field={field} picker={picker} />
        </Panel>
        <CustomerFields field={field} />
        <TermsPanel field={field} methods={methods} pickups={pickups} />
        <SubmitButton busyLabel="Placing…">Place the order</SubmitButton>
      </ShopForm>
    </AdminPage>
  );
}
