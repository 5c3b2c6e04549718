import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { RiderOptions } from "~/components/admin/payments/rider-panel";
import { Field, SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { recordCash } from "~/domain/payments/by-hand";
import { ridersFor } from "~/domain/riders";
import { formatNaira, typedNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { cashSchema } from "~/lib/schemas/payments";
import { requireOrder, wayBack } from "~/web/back-office/pages";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  const back = wayBack(args.request, `/admin/orders/${order.id}`);
  if (order.balance.owing === 0) throw seeOther(back);
  return { order, back, riders: ridersFor(order) };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  const back = wayBack(args.request, `/admin/orders/${order.id}`);
  return handleForm(await readForm(args.request), cashSchema, (cash) => {
    try {
      recordCash({ ...cash, orderId: order.id, actorId: actor.id });
    } catch (error) {
      // Another payment is the reason. A form still filled in would invite one more press.
      const isConflict = error instanceof Refusal && error.kind === "conflict";
      if (isConflict) return redirectWithNotice(back, "warning", error.message);
      throw error;
    }
    return redirectWithNotice(back, "success", `${formatNaira(cash.amount)} in cash recorded`);
  });
}

export const meta = pageTitle("Record cash");

export default function RecordCash() {
  const { order, back, riders } = useLoaderData<typeof loader>();
  const { owing } = order.balance;
  const [form, fields] = useShopForm<{ amount: string; riderId: string }>({
    defaultValue: { amount: typedNaira(owing), riderId: order.riderId?.toString() },
  });
  return (
    <AdminPage title={`Cash for #${order.number}`} back={{ to: back, label: "Back" }} narrow>
      <Panel>
        <ShopForm form={form}>
          <p>{`${order.customerName} owes ${formatNaira(owing)}.`}</p>
          <input type="hidden" name="owingSeen" value={owing} />
          <Field field={fields.amount} label="Cash collected (₦)" inputMode="decimal" required />
          <SelectField
            field={fields.riderId}
            label="Who has it"
            hint="Cash counts as being with a rider until it is marked as handed over."
          >
            <option value="">The shop</option>
            <RiderOptions riders={riders} />
          </SelectField>
          <div>
            <SubmitButton>Record the cash</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
