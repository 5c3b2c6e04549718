import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { describeClaim } from "~/components/admin/payments/collect-panel";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { placedOrderRow } from "~/domain/orders/records";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { rejectClaim } from "~/domain/payments/transfer-claims";
import { formatNaira } from "~/lib/money";
import { describeDebt } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { transferSchema } from "~/lib/schemas/payments";
import { requireOrder, wayBack } from "~/web/back-office/pages";
import { handleForm, readForm } from "~/web/forms";
import { actThenReturn, redirectWithNotice } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "confirm-transfers");
  return { order, back: wayBack(args.request, `/admin/orders/${order.id}`) };
}

function report(back: string, orderId: string) {
  const { owing, refundDue, moneyState } = placedOrderRow(orderId);
  const say = (type: "success" | "warning", news: string) =>
    redirectWithNotice(back, type, `Transfer confirmed. ${news}`);

  if (owing > 0) return say("warning", `${formatNaira(owing)} is still owing.`);
  if (moneyState === "delivery-to-settle") return say("warning", "Delivery is still to settle.");
  if (refundDue > 0) return say("warning", `A refund of ${formatNaira(refundDue)} is due.`);
  return say("success", "The order is paid.");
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
    return report(back, order.id);
  });
}

export const meta = pageTitle("Confirm a transfer");

export default function ConfirmTransfer() {
  const { order, back } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ amount: string; bankReference: string }>();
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
            Copy these from your own bank’s app or statement, never from a buyer’s screenshot.
          </p>
          {/* Left empty: a filled-in amount would be confirmed without being read. */}
          <Field field={fields.amount} label="Amount received (₦)" inputMode="decimal" required />
          <Field
            field={fields.bankReference}
            label="Bank reference"
            hint="The bank's own reference or session ID. It can pay for one order only."
            autoComplete="off"
            required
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
