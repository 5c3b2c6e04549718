import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Badge } from "~/components/ui/badge";
import { SubmitButton } from "~/components/ui/button";
import { Table, type Column } from "~/components/ui/table";
import { cashWithRiders } from "~/domain/payments/rider-cash";
import { addRider, listRiders, setRiderRetired } from "~/domain/riders";
import { formatNaira, type Kobo } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import type { Rider } from "~/lib/payments/payment";
import { retirementSchema, riderSchema } from "~/lib/schemas/payments";
import { handleForm, parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-money");
  const held = new Map(cashWithRiders().map(({ id, amount }) => [id, amount]));
  return { riders: listRiders().map((rider) => ({ ...rider, cash: held.get(rider.id) ?? 0 })) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-money");
  const form = await readForm(request);
  if (form.has("intent")) {
    return actThenReturn("/admin/riders", () => {
      const { id, intent } = parseOrRefuse(form, retirementSchema);
      setRiderRetired(id, intent === "retire");
      return "Changes saved";
    });
  }
  return handleForm(form, riderSchema, (rider) => {
    addRider(rider);
    return redirectWithNotice("/admin/riders", "success", "Rider added");
  });
}

export const meta = pageTitle("Riders");

const COLUMNS: Column<Rider & { cash: Kobo }>[] = [
  {
    heading: "Rider",
    kind: "lead",
    cell: ({ id, name, retired }) => (
      <>
        <Link to={`/admin/riders/${id}`}>{name}</Link> {retired && <Badge>Retired</Badge>}
      </>
    ),
  },
  {
    heading: "Phone",
    cell: ({ phone }) => (phone ? <a href={`tel:${phone}`}>{phone}</a> : "None"),
  },
  { heading: "Cash held", kind: "number", cell: ({ cash }) => formatNaira(cash) },
  {
    heading: "Actions",
    kind: "actions",
    cell: ({ id, retired }) => (
      <Form method="post">
        <input type="hidden" name="id" value={id} />
        <SubmitButton variant="quiet" small name="intent" value={retired ? "return" : "retire"}>
          {retired ? "Bring back" : "Retire"}
        </SubmitButton>
      </Form>
    ),
  },
];

export default function Riders() {
  const { riders } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ name: string; phone: string }>();
  return (
    <AdminPage title="Riders" narrow>
      <p className="small muted">
        Add whoever carries parcels, a person or a dispatch company, to follow the cash that they
        collect.
      </p>
      {riders.length > 0 && <Table caption="Riders" rows={riders} columns={COLUMNS} />}
      <Panel title="Add a rider">
        <ShopForm form={form}>
          <FieldRow>
            <Field field={fields.name} label="Name" required />
            <Field field={fields.phone} label="Phone (optional)" type="tel" />
          </FieldRow>
          <div>
            <SubmitButton>Add the rider</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
