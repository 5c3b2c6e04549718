import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { assignPayment } from "~/domain/payments/assign";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { orderNumberSchema } from "~/lib/schemas/payments";
import { requirePayment } from "~/web/back-office/guards";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { payment, back } = await requirePayment(args);
  return { payment, back };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, payment } = await requirePayment(args);
  return handleForm(await readForm(args.request), orderNumberSchema, ({ orderNumber }) => {
    const orderId = assignPayment(payment.id, orderNumber, admin.id);
    return redirectWithNotice(
      `/admin/orders/${orderId}`,
      "success",
      "The payment is on this order",
    );
  });
}

export const meta = pageTitle("Use for an order");

export default function AssignPayment() {
  const { payment, back } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ orderNumber: string }>();
  return (
    <AdminPage
      title={`Use ${formatNaira(payment.received)} for an order`}
      back={{ to: back, label: "Back" }}
      narrow
    >
      <Panel>
        {payment.payer && <p>{payment.payer}</p>}
        <p className="small muted">
          If the order is not in the shop, <Link to="/admin/new-order">enter it</Link> first, to be
          paid by card. Too little leaves the rest owing, and too much becomes a refund due. This
          cannot be undone.
        </p>
        <ShopForm form={form}>
          <Field
            field={fields.orderNumber}
            label="Order number"
            hint="Six letters and digits, such as #K7M2QX."
            autoComplete="off"
            autoCapitalize="characters"
            required
          />
          <div>
            <SubmitButton>Use the payment</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
