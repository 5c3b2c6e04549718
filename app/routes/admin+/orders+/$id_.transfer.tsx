import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { describeClaim } from "~/components/admin/payments/collect-panel";
import { HiddenField } from "~/components/forms/field-group";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { orderToPay } from "~/domain/payments/awaited";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { rejectClaim } from "~/domain/payments/transfer-claims";
import { formatNaira, typedNaira } from "~/lib/money";
import { describeDebt } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { transferSchema } from "~/lib/schemas/payments";
import { requireOrder } from "~/web/back-office/guards";
import { reportConfirmed } from "~/web/back-office/transfers";
import { wayBack } from "~/web/back-office/way-back";
import { handleForm, readForm } from "~/web/forms";
import { actThenReturn } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "confirm-transfers");
  const { expected, seen } = orderToPay(order.id);
  return { order, expected, seen, back: wayBack(args.request, `/admin/orders/${order.id}`) };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "confirm-transfers");
  const form = await readForm(args.request);
  const back = wayBack(args.request, `/admin/orders/${order.id}`);

  if (form.get("intent") === "reject") {
    return actThenReturn(back, () => {
      rejectClaim(order.id, actor.id);
      return "Marked as not received";
    });
  }
  return handleForm(form, transferSchema, (transfer) => {
    confirmTransfer({ ...transfer, orderId: order.id, actorId: actor.id });
    return reportConfirmed(back, order.id);
  });
}

export const meta = pageTitle("Confirm a transfer");

export default function ConfirmTransfer() {
  const { order, expected, seen, back } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ amount: string; bankReference: string; seen: string }>({
    defaultValue: { amount: typedNaira(expected || null), seen },
  });
  const { owing } = order.balance;
  return (
    <AdminPage title={`Transfer for #${order.number}`} back={{ to: back, label: "Back" }} narrow>
      {order.claimedAt !== null && <Callout tone="info">{describeClaim(order)}</Callout>}
      <Panel>
        <ShopForm form={form}>
          <p>
            {owing > 0
              ? `${order.customerName} owes ${formatNaira(owing)}.`
              : describeDebt(order) ||
                "Nothing is owing, so what you record here becomes a refund due."}{" "}
            Check the amount in your own bank’s app or statement, never in a buyer’s screenshot.
          </p>
          <HiddenField field={fields.seen} />
          <Field field={fields.amount} label="Amount received (₦)" inputMode="decimal" required />
          <Field
            field={fields.bankReference}
            label="Bank reference (optional)"
            hint="The bank's own reference or session ID. It can pay for one order only."
            autoComplete="off"
          />
          <div>
            <SubmitButton>Confirm the transfer</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
      {order.claimedAt !== null && (
        <Panel title="Not in your account?">
          <Form method="post" className="stack">
            <p className="small muted">The order goes back to waiting for its payment.</p>
            <div>
              <SubmitButton variant="secondary" name="intent" value="reject">
                Mark as not received
              </SubmitButton>
            </div>
          </Form>
        </Panel>
      )}
    </AdminPage>
  );
}
