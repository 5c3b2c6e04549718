import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { isFlagged } from "~/domain/batches/flagged";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { reasonsToWait, mustWait } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { courierPayIn, requireParcels } from "~/web/back-office/packing";
import { wayBack } from "~/web/back-office/way-back";
import { readForm } from "~/web/forms";
import { actThenReturn } from "~/web/notices";

function statusWanted(request: Request) {
  return new URL(request.url).searchParams.get("status") === "delivered" ? "delivered" : "shipped";
}

export async function loader({ request }: LoaderFunctionArgs) {
  const { parcels } = await requireParcels(request);
  const doubtful = parcels.filter(mustWait);
  return {
    doubtful,
    others: parcels.length - doubtful.length,
    isStopped: statusWanted(request) === "shipped" && doubtful.some(({ id }) => isFlagged(id)),
    back: wayBack(request, `/admin/packing${new URL(request.url).search}`),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const { actor, parcels } = await requireParcels(request);
  const shipsAll = (await readForm(request)).get("intent") === "all";
  const ids = parcels.filter((parcel) => shipsAll || !mustWait(parcel)).map(({ id }) => id);

  const status = statusWanted(request);
  const params = new URL(request.url).searchParams;
  const riderId = Number(params.get("rider")) || undefined;
  const courierPay = courierPayIn(params).amount;
  return actThenReturn(wayBack(request, "/admin/packing"), () => {
    const shipped = shipOrders(ids, { status, riderId, courierPay, actorId: actor.id });
    return `${plural(shipped, "order")} marked as ${status}`;
  });
}

export const meta = pageTitle("Not ready to ship");

export default function NotReady() {
  const { doubtful, others, isStopped, back } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Not ready to ship" narrow>
      <Panel>
        <ul className="stack">
          {doubtful.map((parcel) => (
            <li key={parcel.id}>
              <Link to={`/admin/orders/${parcel.id}`}>{`#${parcel.number}`}</Link>
              {` for ${parcel.customerName}`}
              <p>
                <strong>{reasonsToWait(parcel).join(" ")}</strong>
              </p>
            </li>
          ))}
        </ul>
        <p className="small muted">
          {isStopped
            ? "A recalled or expired batch cannot be shipped. Open the order and pack another."
            : "The audit log notes who lets an order go unpaid, or with a recalled or expired batch."}
        </p>
        <Form method="post" className="cluster">
          {others > 0 && (
            <SubmitButton name="intent" value="others">
              {`Ship only the other ${others}`}
            </SubmitButton>
          )}
          {!isStopped && (
            <SubmitButton variant="danger" name="intent" value="all">
              Ship anyway
            </SubmitButton>
          )}
          <ButtonLink variant="secondary" to={back}>
            Not yet
          </ButtonLink>
        </Form>
      </Panel>
    </AdminPage>
  );
}
