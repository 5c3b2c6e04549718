import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { RiderOptions } from "~/components/admin/payments/rider-panel";
import { Field, SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { storeCreditFor, RECORD_TENDER } from "~/domain/payments/on-the-spot";
import { ridersFor } from "~/domain/riders";
import { formatNaira, typedNaira } from "~/lib/money";
import { PAID_HOW, PAYMENT_METHODS } from "~/lib/orders/order";
import { pageTitle } from "~/lib/page-title";
import { cashSchema } from "~/lib/schemas/payments";
import { requireOrder } from "~/web/back-office/guards";
import { leaveOnConflict, wayBack } from "~/web/back-office/way-back";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

// Cash, and with `?method=` the other payments that any member of staff may take.

const WORDS = {
  cash: { amount: "Cash collected (₦)", button: "Record the cash" },
  pos: { amount: "Approved by the machine (₦)", button: "Record the payment" },
  "store-credit": { amount: "Credit to use (₦)", button: "Use the credit" },
};

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  const back = wayBack(args.request, `/admin/orders/${order.id}`);
  if (order.balance.owing === 0) throw seeOther(back);

  const asked = new URL(args.request.url).searchParams.get("method");
  const method = cashSchema.shape.method.catch("cash").parse(asked);
  return { order, back, method, credit: storeCreditFor(order), riders: ridersFor(order) };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  const back = wayBack(args.request, `/admin/orders/${order.id}`);
  return handleForm(await readForm(args.request), cashSchema, ({ method, ...payment }) => {
    try {
      RECORD_TENDER[method]({ ...payment, orderId: order.id, actorId: actor.id });
    } catch (error) {
      return leaveOnConflict(error, back);
    }
    const news = `${formatNaira(payment.amount)} ${PAID_HOW[method]} recorded`;
    return redirectWithNotice(back, "success", news);
  });
}

export const meta = pageTitle("Record a payment");

export default function RecordPayment() {
  const { order, back, method, credit, riders } = useLoaderData<typeof loader>();
  const { owing } = order.balance;
  const isCredit = method === "store-credit";
  const amount = typedNaira(isCredit ? Math.min(owing, credit?.balance ?? 0) : owing);
  const [form, fields] = useShopForm<{ amount: string; riderId: string }>({
    defaultValue: { amount, riderId: order.riderId?.toString() },
  });
  const title = `${PAYMENT_METHODS[method]} for #${order.number}`;
  return (
    <AdminPage title={title} back={{ to: back, label: "Back" }} narrow>
      <Panel>
        <ShopForm form={form}>
          <p>{`${order.customerName} owes ${formatNaira(owing)}.`}</p>
          {isCredit && credit && (
            <p>{`${credit.owner} has ${formatNaira(credit.balance)} of store credit.`}</p>
          )}
          {isCredit && credit?.isInDoubt && (
            <Callout tone="warn">
              {`Anyone can type a phone or an email on the website. Ask ${credit.owner} whether this order is theirs first.`}
            </Callout>
          )}
          <input type="hidden" name="method" value={method} />
          <input type="hidden" name="owingSeen" value={owing} />
          <Field field={fields.amount} label={WORDS[method].amount} inputMode="decimal" required />
          {method === "cash" && (
            <SelectField
              field={fields.riderId}
              label="Who has it"
              hint="Cash counts as being with a rider until it is marked as handed over."
            >
              <option value="">The shop</option>
              <RiderOptions riders={riders} />
            </SelectField>
          )}
          <div>
            <SubmitButton>{WORDS[method].button}</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
