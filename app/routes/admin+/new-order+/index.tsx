import type { ActionFunctionArgs, LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ContactFields, CustomerPicker } from "~/components/admin/entry/customer";
import { AddressFold, TermsPanel } from "~/components/admin/entry/details";
import { ItemPicker } from "~/components/admin/entry/items";
import { LiveForm, RedrawButton, type Live } from "~/components/admin/entry/live-form";
import { PinnedBar } from "~/components/admin/entry/pinned-bar";
import { Quote } from "~/components/admin/entry/quote";
import { ReorderButtons } from "~/components/admin/entry/reorder";
import { AdminPage, Panel } from "~/components/admin/page";
import { SubmitButton } from "~/components/ui/button";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { orderEntrySchema } from "~/lib/schemas/order-entry";
import { handleLiveForm } from "~/web/back-office/live-screen";
import { enterTypedOrder, entryScreen } from "~/web/back-office/order-entry";
import { readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  return entryScreen(new URL(request.url).searchParams, actor.id);
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  const draw = (params: URLSearchParams) => entryScreen(params, actor.id);
  return handleLiveForm(await readForm(request), orderEntrySchema, draw, (typed) =>
    seeOther(`/admin/new-order/${enterTypedOrder(typed, actor.id)}`),
  );
}

export const meta = pageTitle("Enter an order");

function Entry({ screen, field, isBehind }: Live<SerializeFrom<typeof loader>>) {
  const { customer, reorder, picker, methods, pickups, totals, fromCredit, problems } = screen;
  const [problem = "Add an item to see the total."] = Object.values(problems);
  return (
    <>
      {/* Enter presses a form's first button, which must be one that only searches. */}
      <RedrawButton name="find" className="visually-hidden" tabIndex={-1} aria-hidden />
      <Panel title="Customer">
        <CustomerPicker field={field} choice={customer} />
        {reorder && <ReorderButtons reorder={reorder} />}
        <ContactFields field={field} />
        <AddressFold field={field} />
      </Panel>
      <Panel title="Items">
        <ItemPicker field={field} picker={picker} hasOwnTotal />
      </Panel>
      <TermsPanel
        field={field}
        methods={methods}
        pickups={pickups}
        storeCredit={customer.known?.storeCredit ?? 0}
      />
      <Panel title="Total">
        {totals ? (
          <Quote lines={picker.chosen} totals={totals} fromCredit={fromCredit} />
        ) : (
          <p className="small">{problem}</p>
        )}
        <RedrawButton className="no-js-only">Add up again</RedrawButton>
      </Panel>
      <input type="hidden" name="shownTotal" value={totals?.total ?? 0} />
      <PinnedBar isPinned={totals !== null}>
        <SubmitButton busyLabel="Placing…" disabled={isBehind}>
          {totals ? `Place the order for ${formatNaira(totals.total)}` : "Place the order"}
        </SubmitButton>
      </PinnedBar>
    </>
  );
}

export default function NewOrder() {
  return (
    <AdminPage title="Enter an order" narrow>
      <LiveForm loaded={useLoaderData<typeof loader>()}>{(live) => <Entry {...live} />}</LiveForm>
    </AdminPage>
  );
}
