import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductFilters } from "~/components/admin/products/filters";
import { StockPage } from "~/components/admin/stock/page";
import { SheetLine, DeliveryDetails, SheetBar } from "~/components/admin/stock/sheet";
import { fieldsOf, type FieldAt } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { receiveDelivery } from "~/domain/stock/deliveries";
import { unitsIn } from "~/domain/stock/ledger";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { deliverySheetSchema } from "~/lib/schemas/stock";
import { plural } from "~/lib/text";
import { sheetOf } from "~/web/back-office/stock";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return sheetOf(request);
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return handleForm(await readForm(request), deliverySheetSchema, ({ rows, ledgerMark }) => {
    if (rows.length === 0) throw new Refusal("Type how many came of at least one product");
    const isNew = receiveDelivery(rows, { actorId: admin.id, ledgerMark });
    const { pathname, search } = new URL(request.url);
    return redirectWithNotice(
      pathname + search,
      "success",
      `${plural(unitsIn(rows), "unit")} ${isNew ? "received" : "had been received already, and nothing was added"}`,
    );
  });
}

export const meta = pageTitle("Receive a delivery");

export default function ReceiveDelivery() {
  const { rows, choices, ledgerMark } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: { ledgerMark } });
  const field = fieldsOf(form);

  return (
    <StockPage title="Receive a delivery">
      <ProductFilters {...choices} />
      {rows.total === 0 ? (
        <EmptyState title="No product found" text="Try fewer words or filters." />
      ) : (
        <Panel>
          <ShopForm form={form}>
            <HiddenField field={field("ledgerMark")} />
            <p className="small muted">
              Type how many came in the box beside each name, and save before you change the page or
              the filters.
            </p>
            <ul>
              {rows.items.map((row) => {
                const own: FieldAt = (name) => field(`rows.i${row.id}.${name}`);
                return (
                  <SheetLine
                    key={row.id}
                    row={row}
                    field={own("quantity")}
                    notes={[`${row.onHand} on hand`]}
                  >
                    <DeliveryDetails field={own} name={row.name} />
                  </SheetLine>
                );
              })}
            </ul>
            <SheetBar>
              <SubmitButton busyLabel="Saving...">Add to stock</SubmitButton>
            </SheetBar>
          </ShopForm>
          <Pagination of={rows} />
        </Panel>
      )}
    </StockPage>
  );
}
