import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { CheckboxField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { LineList } from "~/components/orders/line-list";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { formatNaira, sum } from "~/lib/money";
import { hasEverLeft } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { cancelSchema } from "~/lib/schemas/orders";
import { requireOrder } from "~/web/back-office/guards";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";
import { shop } from "~/workflows/shop";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "cancel-orders");
  if (order.status === "cancelled" || order.status === "checkout")
    throw seeOther(`/admin/orders/${order.id}`);
  return { order, sendsMail: shop().mailer !== undefined };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "cancel-orders");
  return handleForm(await readForm(args.request), cancelSchema, ({ returned }) => {
    cancelOrder(order.id, { returned, actorId: actor.id });
    return redirectWithNotice(`/admin/orders/${order.id}`, "success", "Order cancelled");
  });
}

export const meta = pageTitle("Cancel an order");

export default function CancelOrder() {
  const { order, sendsMail } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ returned: string }>();
  const back = `/admin/orders/${order.id}`;
  const refundDue = sum(order.payments.map((payment) => payment.refundable));

  return (
    <AdminPage title={`Cancel order #${order.number}?`} back={{ to: back, label: "Order" }} narrow>
      <Panel>
        <LineList lines={order.lines} />
        <ShopForm form={form}>
          <p>
            {order.email && sendsMail
              ? "Cancelling is final, and the buyer is told by email."
              : "Cancelling is final. No email goes to the buyer, so tell them yourself."}
            {refundDue > 0 &&
              ` A refund of ${formatNaira(refundDue)} will be due, which you send in the next step.`}
          </p>
          {hasEverLeft(order) ? (
            <CheckboxField
              field={fields.returned}
              label="The items have come back: put them in stock"
              hint="This order was shipped. Leave this empty if they are lost, damaged or still with the buyer."
            />
          ) : (
            <p>It never shipped, so its items go back into stock.</p>
          )}
          <div className="cluster">
            <SubmitButton variant="danger">Cancel the order</SubmitButton>
            <ButtonLink variant="secondary" to={back}>
              Keep it
            </ButtonLink>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
