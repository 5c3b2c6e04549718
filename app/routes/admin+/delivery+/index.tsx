import type { LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ButtonLink } from "~/components/ui/button";
import { ConfirmLink } from "~/components/ui/confirm";
import { Table, type Column } from "~/components/ui/table";
import { listZones } from "~/domain/pricing/delivery";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { zones: listZones() };
}

export const meta = pageTitle("Delivery");

type Zone = SerializeFrom<typeof loader>["zones"][number];

function placesOf({ isDefault, states, areas }: Zone): string {
  if (isDefault) return "Every other address in Nigeria";
  return areas.length > 0 ? `${areas.join(", ")} (${states.join(", ")})` : states.join(", ");
}

function feeOf({ fee, freeAbove }: Zone): string {
  if (fee === 0) return "Free";
  return formatNaira(fee) + (freeAbove === null ? "" : `, free above ${formatNaira(freeAbove)}`);
}

const NAME: Column<Zone> = {
  heading: "Name",
  kind: "lead",
  cell: ({ id, name }) => <Link to={`${id}`}>{name}</Link>,
};

const TERMS: Column<Zone>[] = [
  { heading: "Fee", cell: feeOf },
  { heading: "Days", kind: "number", cell: ({ days }) => days },
  {
    heading: "Actions",
    kind: "actions",
    cell: ({ id, name, isDefault }) =>
      !isDefault && (
        <ConfirmLink to={`/admin/delivery/${id}/delete`} question={`Delete ${name}?`}>
          Delete
        </ConfirmLink>
      ),
  },
];

export default function Delivery() {
  const { zones } = useLoaderData<typeof loader>();
  const pickups = zones.filter((zone) => zone.pickup);
  const delivered = zones
    .filter((zone) => !zone.pickup)
    .sort((a, b) => Number(a.isDefault) - Number(b.isDefault));

  return (
    <AdminPage title="Delivery">
      <p className="small muted">
        The closest match to an address sets its fee: an area, then a whole state, then the zone for
        every other address in Nigeria. To deliver abroad, add a zone for “Outside Nigeria”.
      </p>
      <Panel
        title="Zones"
        actions={
          <ButtonLink small to="add">
            Add a zone
          </ButtonLink>
        }
      >
        <Table
          caption="Delivery zones"
          rows={delivered}
          columns={[NAME, { heading: "Serves", cell: placesOf }, ...TERMS]}
        />
      </Panel>
      <Panel
        title="Pickup"
        actions={
          <ButtonLink variant="secondary" small to="add?pickup">
            Add a pickup point
          </ButtonLink>
        }
      >
        {pickups.length === 0 ? (
          <p className="small muted">Add a pickup point to let buyers collect their orders.</p>
        ) : (
          <Table caption="Pickup points" rows={pickups} columns={[NAME, ...TERMS]} />
        )}
      </Panel>
    </AdminPage>
  );
}
