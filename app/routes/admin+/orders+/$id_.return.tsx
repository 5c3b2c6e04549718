import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ItemPicker } from "~/components/admin/entry/items";
import { EditResult } from "~/components/admin/orders/edit-result";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf, type FieldAt } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { Field, FieldRow, SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Disclosure } from "~/components/ui/disclosure";
import { nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { RETURN_REASONS, unitsKept, valueOfUnits } from "~/lib/orders/credits";
import type { OrderLine } from "~/lib/orders/order";
import { hasShipped } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { handleEdit, RETURN, returnScreen } from "~/web/back-office/order-edits";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const editing = await requireOrder(args, "handle-orders");
  const { id, number } = editing.order;
  if (!hasShipped(editing.order)) throw seeOther(`/admin/orders/${id}`);
  return { id, number, ...returnScreen(editing, new URL(args.request.url).searchParams) };
}

export async function action(args: ActionFunctionArgs) {
  return handleEdit(RETURN, await requireOrder(args, "handle-orders"), args.request);
}

export const meta = pageTitle("Return or exchange");

function ReturnedLine({ line, name, field }: { line: OrderLine; name: string; field: FieldAt }) {
  const item = nameWithChoice(line.name, line.choice);
  return (
    <FieldRow>
      <input type="hidden" name={`${name}.id`} value={line.id} />
      <Field
        field={field(`${name}.units`)}
        label={item}
        hint={`Up to ${unitsKept(line)}, at ${formatNaira(valueOfUnits(line, 1))} each`}
        type="number"
        inputMode="numeric"
        min={0}
        max={unitsKept(line)}
      />
      {line.isOneOff ? (
        <input type="hidden" name={`${name}.condition`} value="unsellable" />
      ) : (
        <SelectField
          field={field(`${name}.condition`)}
          label={
            <>
              Can it be sold again?<span className="visually-hidden">{` ${item}`}</span>
            </>
          }
        >
          <option value="">Choose</option>
          <option value="sellable">Yes: put it back in stock</option>
          <option value="unsellable">No: leave it out of stock</option>
        </SelectField>
      )}
    </FieldRow>
  );
}

export default function ReturnItems() {
  const { id, number, lines, picker, values, outcome } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: values });
  const field = fieldsOf(form);
  const back = { to: `/admin/orders/${id}`, label: `Order #${number}` };

  return (
    <AdminPage title="Return or exchange" back={back} narrow>
      <ShopForm form={form}>
        <HiddenField field={field("mark")} />
        <Panel title="How many came back?">
          {lines.map((line, index) => (
            <ReturnedLine key={line.id} line={line} name={`lines[${index}]`} field={field} />
          ))}
          <FieldRow>
            <SelectField field={field("reason")} label="Why">
              <option value="">Choose a reason</option>
              {RETURN_REASONS.map((reason) => (
                <option key={reason}>{reason}</option>
              ))}
            </SelectField>
            <Field field={field("note")} label="Note (optional)" autoComplete="off" />
          </FieldRow>
        </Panel>
        <Panel>
          <Disclosure
            title="Send a replacement"
            open={picker.chosen.length > 0 || picker.search !== ""}
          >
            <div className="stack">
              <ItemPicker
                field={field}
                picker={picker}
                suggestions="What they bought"
                chosenTitle="To send"
              />
              <Field
                field={field("deliveryFee")}
                label="Delivery fee for the replacement (optional)"
                inputMode="decimal"
                autoComplete="off"
              />
            </div>
          </Disclosure>
        </Panel>
        <EditResult outcome={outcome} verb="Record the return" />
      </ShopForm>
    </AdminPage>
  );
}
