import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductFilters } from "~/components/admin/products/filters";
import { StockPage } from "~/components/admin/stock/page";
import { SheetLine, SheetBar } from "~/components/admin/stock/sheet";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { recordCounted } from "~/domain/stock/counting";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { countSheetSchema } from "~/lib/schemas/stock";
import { plural } from "~/lib/text";
import { nextSheet, sheetOf } from "~/web/back-office/stock";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "count-stock");
  return sheetOf(request);
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requirePermission(request, "count-stock");
  return handleForm(await readForm(request), countSheetSchema, ({ counts, ledgerMark }) => {
    if (counts.length === 0) throw new Refusal("Type at least one count");
    recordCounted(counts, { actorId: user.id, ledgerMark });
    const news = `${plural(counts.length, "count")} saved. Stock changes when an admin approves.`;
    return redirectWithNotice(nextSheet(request), "success", news);
  });
}

export const meta = pageTitle("Count stock");

export default function CountStock() {
  const { rows, choices, ledgerMark } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: { ledgerMark } });
  const field = fieldsOf(form);

  return (
    <StockPage title="Count stock">
      <ProductFilters {...choices} />
      {rows.total === 0 ? (
        <EmptyState title="No product found" text="Try fewer words or filters." />
      ) : (
        <Panel>
          <ShopForm form={form}>
            <HiddenField field={field("ledgerMark")} />
            <p className="small muted">
              Type what is on the shelf, leaving out units that wait to be packed. An empty row is
              not counted.
            </p>
            <ul>
              {rows.items.map((row) => (
                <SheetLine
                  key={row.id}
                  row={row}
                  field={field(`counts.i${row.id}`)}
                  notes={[
                    `${row.onHand} expected`,
                    row.toPack > 0 && `${row.toPack} more to pack`,
                    row.counted !== null && `${row.counted} counted`,
                  ]}
                />
              ))}
            </ul>
            <SheetBar>
              <SubmitButton busyLabel="Saving...">
                {rows.page < rows.pageCount ? "Save and go on" : "Save the counts"}
              </SubmitButton>
            </SheetBar>
          </ShopForm>
          <Pagination of={rows} />
        </Panel>
      )}
    </StockPage>
  );
}
