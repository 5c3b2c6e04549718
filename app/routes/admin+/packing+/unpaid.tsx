import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { shipOrders } from "~/domain/orders/packing";
import { formatNaira } from "~/lib/money";
import { leavesUnpaid } from "~/lib/packing";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { wayBack } from "~/web/back-office";
import { readForm } from "~/web/forms";
import { actThenReturn } from "~/web/notices";
import { requireParcels } from "~/web/packing";

export async function loader({ request }: LoaderFunctionArgs) {
  const { parcels } = await requireParcels(request);
  const unpaid = parcels.filter(leavesUnpaid);
  return {
    unpaid,
    others: parcels.length - unpaid.length,
    back: wayBack(request, "/admin/packing"),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const { actor, parcels } = await requireParcels(request);
  const shipsAll = (await readForm(request)).get("intent") === "all";
  const ids = parcels.filter((parcel) => shipsAll || !leavesUnpaid(parcel)).map(({ id }) => id);

  const params = new URL(request.url).searchParams;
  const status = params.get("status") === "delivered" ? "delivered" : "shipped";
  const riderId = Number(params.get("rider")) || undefined;
  return actThenReturn(wayBack(request, "/admin/packing"), () => {
    const shipped = shipOrders(ids, { status, riderId, actorId: actor.id });
    return `${plural(shipped, "order")} marked as ${status}`;
  });
}

export const meta = pageTitle("Ship without payment?");

export default function ShipUnpaid() {
  const { unpaid, others, back } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Ship without payment?" narrow>
      <Panel>
        <ul className="stack">
          {unpaid.map(({ id, number, customerName, balance, claimedAt }) => (
            <li key={id}>
              <Link to={`/admin/orders/${id}`}>{`#${number}`}</Link>
              {` for ${customerName} has `}
              <strong>{`${formatNaira(balance.owing)} owing`}</strong>
              {claimedAt
                ? ". The buyer says that they have paid, but no one has confirmed it."
                : "."}
            </li>
          ))}
        </ul>
        <p className="small muted">
          Only an order that is to be paid on delivery should leave before its money has come. The
          audit log notes who ships any other.
        </p>
        <Form method="post" className="cluster">
          {others > 0 && (
            <SubmitButton name="intent" value="others">
              {`Ship only the other ${others}`}
            </SubmitButton>
          )}
          <SubmitButton variant="danger" name="intent" value="all">
            Ship anyway
          </SubmitButton>
          <ButtonLink variant="secondary" to={back}>
            Not yet
          </ButtonLink>
        </Form>
      </Panel>
    </AdminPage>
  );
}
