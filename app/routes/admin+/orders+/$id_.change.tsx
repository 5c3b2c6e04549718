import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PlaceFields } from "~/components/admin/entry/details";
import { ItemPicker } from "~/components/admin/entry/items";
import { EditResult } from "~/components/admin/orders/edit-result";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Disclosure } from "~/components/ui/disclosure";
import { formatNaira } from "~/lib/money";
import { takesAnAddress } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { CHANGE, changeScreen, handleEdit } from "~/web/back-office/order-edits";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const editing = await requireOrder(args, "handle-orders");
  const { order } = editing;
  if (order.status !== "processing") throw seeOther(`/admin/orders/${order.id}`);
  return { order, ...changeScreen(editing, new URL(args.request.url).searchParams) };
}

export async function action(args: ActionFunctionArgs) {
  return handleEdit(CHANGE, await requireOrder(args, "handle-orders"), args.request);
}

export const meta = pageTitle("Change an order");

const TERMS = ["discount", "deliveryFee", "address", "landmark", "city", "state", "email"];

export default function ChangeOrder() {
  const { order, picker, values, outcome } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: values });
  const field = fieldsOf(form);
  const hasTerms = ["discount", "deliveryFee"].some((name) => field(name).initialValue);
  const back = { to: `/admin/orders/${order.id}`, label: `Order #${order.number}` };

  return (
    <AdminPage title="Change the order" back={back} narrow>
      <ShopForm form={form}>
        <HiddenField field={field("mark")} />
        <Panel title="Items">
          <ItemPicker field={field} picker={picker} canSwap />
        </Panel>
        <Panel>
          <Disclosure
            title="Discount, delivery, address and email"
            open={hasTerms || TERMS.some((name) => field(name).errors)}
          >
            <div className="stack">
              <FieldRow>
                <Field
                  field={field("discount")}
                  label="Another discount"
                  hint={`Now ${formatNaira(order.discount)}. An amount, a percent such as 10%, or 0`}
                  autoComplete="off"
                />
                <Field
                  field={field("deliveryFee")}
                  label="Another delivery fee"
                  hint={`${order.feePending ? "Not yet known" : `Now ${formatNaira(order.deliveryFee)}`}. Left empty, it changes only with the zone`}
                  inputMode="decimal"
                  autoComplete="off"
                />
              </FieldRow>
              {takesAnAddress(order) && <PlaceFields field={field} />}
              <Field
                field={field("email")}
                label="Email"
                hint="Left empty, it stays as it is"
                type="email"
                autoComplete="off"
              />
            </div>
          </Disclosure>
        </Panel>
        <EditResult outcome={outcome} verb="Save the change" />
      </ShopForm>
    </AdminPage>
  );
}
