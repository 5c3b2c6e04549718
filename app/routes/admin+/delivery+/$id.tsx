import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { AdminPage } from "~/components/admin/page";
import { ZoneForm } from "~/components/admin/pricing/zone-form";
import { nameAtFee } from "~/domain/pricing/delivery";
import { findZone, saveZone } from "~/domain/pricing/zones";
import type { ZoneTerms } from "~/lib/buying/checkout";
import { typedNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { zoneSchema } from "~/lib/schemas/pricing";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

const valuesOf = ({ name, states, areas, fee, freeAbove, days }: ZoneTerms) => ({
  name,
  states,
  areas: areas.join(", "),
  fee: typedNaira(fee),
  freeAbove: typedNaira(freeAbove),
  days: String(days),
});

/** /admin/delivery/add is the same form with no zone behind it. */
export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const isNew = params.id === "add";
  const zone = isNew ? undefined : found(findZone(Number(params.id)), "Delivery zone not found");
  return { zone, values: zone && withOpened(valuesOf(zone)) };
}

export async function action(args: ActionFunctionArgs) {
  const admin = await requirePermission(args.request, "manage-shop");
  const form = await readForm(args.request);
  const { zone } = await loader(args);
  const clashes = zone ? keepOthersChanges(form, valuesOf(zone)) : [];
  return handleForm(
    form,
    zoneSchema,
    (terms) => {
      saveZone(terms, zone?.id, admin.id);
      const name = nameAtFee(terms.name, terms.fee);
      return redirectWithNotice("/admin/delivery", "success", `${name} saved`);
    },
    clashes,
  );
}

export const meta = pageTitle("Delivery zone");

export default function ZonePage() {
  const { zone, values } = useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  const isPickup = zone?.pickup ?? params.has("pickup");
  const title = zone?.name ?? (isPickup ? "Add a pickup point" : "Add a zone");
  const kind = isPickup ? "pickup" : "zone";

  return (
    <AdminPage title={title} back={{ to: "/admin/delivery", label: "Delivery" }} narrow>
      {zone?.isDefault && (
        <p className="small muted">
          This zone serves every address in Nigeria that no other zone does.
        </p>
      )}
      <ZoneForm values={values} kind={zone?.isDefault ? "default" : kind} />
    </AdminPage>
  );
}
