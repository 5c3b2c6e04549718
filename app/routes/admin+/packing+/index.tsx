import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { QueueForm } from "~/components/admin/packing/queue-form";
import { AdminPage, Panel } from "~/components/admin/page";
import { Tabs } from "~/components/admin/sections";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import {
  countToPack,
  findParcels,
  listToPack,
  shipOrders,
} from "~/domain/orders/fulfilling/packing";
import { activeRiders } from "~/domain/riders";
import { mustWait, type Queue } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { plural } from "~/lib/text";
import { courierPayIn, PARCELS_A_PAGE } from "~/web/back-office/packing";
import { readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

const HERE = "/admin/packing";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const params = new URL(request.url).searchParams;
  const queue: Queue = params.get("queue") === "waiting" ? "waiting" : "ready";
  return {
    queue,
    counts: { ready: countToPack("ready"), waiting: countToPack("waiting") },
    parcels: listToPack(queue, pagingFrom(params, PARCELS_A_PAGE)),
    payProblem: courierPayIn(params).problem,
    riders: activeRiders().map(({ id, name }) => ({ id, name })),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  const form = await readForm(request);
  const parcels = findParcels(form.getAll("order").map(String).slice(0, PARCELS_A_PAGE));
  const ids = parcels.map(({ id }) => id);
  const riderId = Number(form.get("rider")) || undefined;
  const { amount: courierPay, problem } = courierPayIn(form);
  const kept = new URLSearchParams(ids.map((id) => ["order", id]));
  for (const name of ["rider", "paid", "queue", "page"]) {
    if (form.get(name)) kept.set(name, String(form.get(name)).slice(0, 40));
  }
  const refusal = ids.length === 0 ? "Tick at least one order" : problem;
  if (refusal) return redirectWithNotice(`${HERE}?${kept}`, "error", refusal);

  if (parcels.some(mustWait)) return seeOther(`${HERE}/not-ready?${kept}`);
  return actThenReturn(HERE, () => {
    const shipped = shipOrders(ids, { riderId, courierPay, actorId: actor.id });
    const gone = ids.length - shipped;
    const rest = gone > 0 ? `. ${gone} had already been shipped or cancelled.` : "";
    return `${plural(shipped, "order")} marked as shipped${rest}`;
  });
}

export const meta = pageTitle("To pack");

const NOTHING: Record<Queue, { title: string; text: string }> = {
  ready: {
    title: "Nothing to pack",
    text: "An order shows here once it has an address, and is paid for or will be on delivery.",
  },
  waiting: {
    title: "Nothing is held up",
    text: "An order shows here while it waits for its payment or its address, has been refunded or disputed, or has a recalled or expired batch.",
  },
};

export default function ToPack() {
  const { queue, counts, parcels, riders, payProblem } = useLoaderData<typeof loader>();
  const tabs = [
    { to: HERE, label: `Ready (${counts.ready})`, current: queue === "ready" },
    {
      to: `${HERE}?queue=waiting`,
      label: `Not ready (${counts.waiting})`,
      current: queue === "waiting",
    },
  ];
  const enter = (
    <ButtonLink variant="secondary" small to="/admin/new-order">
      Enter an order
    </ButtonLink>
  );
  return (
    <AdminPage title="To pack" actions={enter}>
      <Tabs label="Queue" tabs={tabs} />
      {parcels.total === 0 ? (
        <EmptyState {...NOTHING[queue]} />
      ) : (
        <Panel>
          <QueueForm parcels={parcels.items} riders={riders} payProblem={payProblem} />
          <Pagination of={parcels} />
        </Panel>
      )}
    </AdminPage>
  );
}
