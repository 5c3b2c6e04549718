import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { AddressFields } from "~/components/checkout/address-fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { setAddress } from "~/domain/orders/fulfilling/address";
import { deliveryChoices } from "~/domain/pricing/delivery";
import type { Address } from "~/lib/buying/address";
import { takesAnAddress } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { staffAddressSchema } from "~/lib/schemas/checkout";
import { requireOrder } from "~/web/back-office/guards";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  if (!takesAnAddress(order)) throw seeOther(`/admin/orders/${order.id}`);
  return { order, areas: deliveryChoices().areas };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  const back = `/admin/orders/${order.id}`;
  return handleForm(await readForm(args.request), staffAddressSchema, (typed) => {
    const address = { ...typed, phone: typed.phone || (order.phone ?? "") };
    const objection = setAddress(order.id, address, actor.id);
    return objection
      ? redirectWithNotice(
          back,
          "warning",
          `Address saved. ${objection}: ask the buyer to pay first.`,
        )
      : redirectWithNotice(back, "success", "Address saved");
  });
}

export const meta = pageTitle("Delivery address");

export default function OrderAddress() {
  const { order, areas } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<Record<keyof Address, string>>({
    defaultValue: order.address ?? { country: "Nigeria", phone: order.phone },
  });
  const back = { to: `/admin/orders/${order.id}`, label: `Order #${order.number}` };
  return (
    <AdminPage title="Delivery address" back={back} narrow>
      <Panel>
        <ShopForm form={form}>
          <p className="muted">
            {order.feePending
              ? "The delivery fee for this address will be added to the order."
              : "The delivery fee stays as it is."}
          </p>
          <AddressFields
            fields={fields}
            areas={areas}
            layout="full"
            servesAbroad={false}
            postalCodeRequired={false}
            isPersonOptional
          />
          <div>
            <SubmitButton>Save the address</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
