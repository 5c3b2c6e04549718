import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { CheckboxGroup } from "~/components/forms/field-group";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { cashHeldBy, handOverCash } from "~/domain/payments/rider-cash";
import { findRider } from "~/domain/riders";
import { formatDateTime } from "~/lib/dates";
import { formatNaira, sum } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { handOverSchema } from "~/lib/schemas/payments";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

async function requireRider({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-money");
  return { admin, rider: found(findRider(Number(params.id)), "Rider not found") };
}

export async function loader(args: LoaderFunctionArgs) {
  const { rider } = await requireRider(args);
  return { name: rider.name, held: cashHeldBy(rider.id) };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, rider } = await requireRider(args);
  return handleForm(await readForm(args.request), handOverSchema, ({ payments }) =>
    actThenReturn("/admin/payments", () => {
      const amount = handOverCash(rider.id, payments, admin.id);
      return `${rider.name} handed over ${formatNaira(amount)}`;
    }),
  );
}

export const meta = pageTitle("Cash with a rider");

export default function RiderCash() {
  const { name, held } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ payments: string[] }>({
    defaultValue: { payments: held.map(({ id }) => String(id)) },
  });
  const choices = held.map(({ id, amount, number, at }): [number, string] => [
    id,
    `${formatNaira(amount)} for #${number}, ${formatDateTime(at)}`,
  ]);
  return (
    <AdminPage title={name} back={{ to: "/admin/payments", label: "Where is my money?" }} narrow>
      {held.length === 0 ? (
        <EmptyState title="No cash to hand over" text="Cash that this rider collects waits here." />
      ) : (
        <Panel title={`Holding ${formatNaira(sum(held.map(({ amount }) => amount)))}`}>
          <ShopForm form={form}>
            <p className="small muted">Count the cash, and untick any that you were not given.</p>
            <CheckboxGroup
              field={fields.payments}
              legend="Cash collected"
              choices={Object.fromEntries(choices)}
            />
            <div>
              <SubmitButton>Mark as handed over</SubmitButton>
            </div>
          </ShopForm>
        </Panel>
      )}
    </AdminPage>
  );
}
