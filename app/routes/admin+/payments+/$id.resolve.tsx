import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { resolvePayment } from "~/domain/payments/problems";
import { pageTitle } from "~/lib/page-title";
import { resolutionSchema } from "~/lib/schemas/orders";
import { requirePayment } from "~/web/back-office/guards";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { payment, back } = await requirePayment(args);
  if (!payment.canResolve) throw seeOther(back);
  return { reference: payment.reference, back };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, payment, back } = await requirePayment(args);
  return handleForm(await readForm(args.request), resolutionSchema, ({ resolution }) => {
    resolvePayment(payment.id, resolution, admin.id);
    return redirectWithNotice(back, "success", "Marked as resolved");
  });
}

export const meta = pageTitle("Resolve a payment");

export default function ResolvePayment() {
  const { reference, back } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ resolution: string }>();
  return (
    <AdminPage title="Resolve a payment" back={{ to: back, label: "Back" }} narrow>
      <Panel>
        <ShopForm form={form}>
          <p>{`Use this once you have settled ${reference} outside the shop. It leaves the list of problems, and no money moves.`}</p>
          <Field
            field={fields.resolution}
            label="What did you do?"
            hint="For example: sent back by bank transfer."
          />
          <div>
            <SubmitButton>Mark as resolved</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
