import type { ActionFunctionArgs, LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { OneOffs, Tiles, useScanner } from "~/components/admin/counter/goods";
import { PayBar, TenderFields } from "~/components/admin/counter/paying";
import { ContactFields, CustomerPicker } from "~/components/admin/entry/customer";
import { DiscountField } from "~/components/admin/entry/details";
import { ItemPicker } from "~/components/admin/entry/items";
import { Fold, LiveForm, RedrawButton, type Live } from "~/components/admin/entry/live-form";
import { AdminPage, Columns, Panel } from "~/components/admin/page";
import { useCan } from "~/components/admin/role";
import { Field } from "~/components/forms/fields";
import { Callout } from "~/components/ui/callout";
import { saleMadeWith } from "~/domain/counter/sell";
import { pageTitle } from "~/lib/page-title";
import { saleSchema } from "~/lib/schemas/counter";
import { counterScreen, sellTyped } from "~/web/back-office/counter";
import { handleLiveForm } from "~/web/back-office/live-screen";
import { readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  return counterScreen(new URL(request.url).searchParams, actor.id);
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  const draw = (params: URLSearchParams) => counterScreen(params, actor.id);
  return handleLiveForm(await readForm(request), saleSchema, draw, (typed) => {
    const isRepeat = saleMadeWith(typed.formId) !== undefined;
    const receipt = `/admin/counter/${sellTyped(typed, actor)}`;
    const warning = "This sale had already been recorded, as shown here. Nothing was added.";
    return isRepeat ? redirectWithNotice(receipt, "warning", warning) : seeOther(receipt);
  });
}

export const meta = pageTitle("Counter");

const OF_CUSTOMER = ["who", "customer", "phone", "handle", "name", "email", "discount"];

function Sale({ screen, field, isBehind }: Live<SerializeFrom<typeof loader>>) {
  const { sold, picker, tiles, oneOffs, customer, totals, due, problems } = screen;
  const mayDiscount = useCan("give-discounts");
  useScanner(field("search").id);

  const side = (
    <Panel>
      <Fold
        title={mayDiscount ? "Customer and discount" : "Customer"}
        fields={OF_CUSTOMER.map(field)}
      >
        <CustomerPicker field={field} choice={customer} />
        <ContactFields field={field} />
        <Field field={field("email")} label="Email (optional)" type="email" autoComplete="off" />
        <DiscountField field={field} />
      </Fold>
      <TenderFields field={field} customer={customer.known} />
      <RedrawButton className="no-js-only">Add up again</RedrawButton>
    </Panel>
  );
  return (
    <>
      {sold && (
        <Callout tone="good">
          That sale is recorded as <Link to={sold.id}>{`#${sold.number}`}</Link>. This is a new one.
        </Callout>
      )}
      <Columns side={side}>
        <Panel>
          <ItemPicker
            field={field}
            picker={picker}
            label="Find or scan a product"
            chosenTitle="In this sale"
            isFocused={screen.isScanning}
            hasOwnTotal
          >
            {!picker.search && <Tiles tiles={tiles} />}
          </ItemPicker>
          <OneOffs field={field} oneOffs={oneOffs} />
        </Panel>
      </Columns>
      {problems[""] && <Callout tone="bad">{problems[""]}</Callout>}
      <input type="hidden" name="shownTotal" value={totals?.total ?? 0} />
      {totals && (
        <PayBar
          field={field}
          customer={customer.known}
          totals={totals}
          due={due}
          isBehind={isBehind}
        />
      )}
    </>
  );
}

export default function Counter() {
  return (
    <AdminPage title="Counter">
      <LiveForm loaded={useLoaderData<typeof loader>()}>{(live) => <Sale {...live} />}</LiveForm>
    </AdminPage>
  );
}
