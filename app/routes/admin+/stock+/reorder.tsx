import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { Panel } from "~/components/admin/page";
import { StockPage } from "~/components/admin/stock/page";
import { SelectField, TextareaField } from "~/components/forms/fields";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { CopyButton } from "~/components/ui/copy-button";
import { Disclosure } from "~/components/ui/disclosure";
import { EmptyState } from "~/components/ui/empty-state";
import { Table, type Column } from "~/components/ui/table";
import { listBrands } from "~/domain/catalogue/inventory";
import { reorderList } from "~/domain/stock/reorder";
import { groupBy } from "~/lib/lists";
import { pageTitle } from "~/lib/page-title";
import { COVER_DAYS, RATE_DAYS, type ReorderRow, reorderText } from "~/lib/stock/sheet";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const params = new URL(request.url).searchParams;
  const days = COVER_DAYS.find((one) => String(one) === params.get("days")) ?? RATE_DAYS;
  return { days, brands: listBrands(), ...reorderList(days, params.get("brand") || undefined) };
}

export const meta = pageTitle("Reorder");

const COLUMNS: Column<ReorderRow>[] = [
  {
    heading: "Product",
    kind: "lead",
    cell: ({ productId, name }) => <Link to={`/admin/products/${productId}/stock`}>{name}</Link>,
  },
  { heading: "Left", kind: "number", cell: ({ left }) => left },
  { heading: `Sold in ${RATE_DAYS} days`, kind: "number", cell: ({ sold }) => sold },
  { heading: "To order", kind: "number", cell: ({ toOrder }) => toOrder },
];

function BrandList({ brand, rows }: { brand: string; rows: ReorderRow[] }) {
  const text = reorderText(brand, rows);
  const id = `list-${rows[0]?.id}`;
  return (
    <Panel title={brand || "No brand"}>
      <TextareaField
        key={text}
        field={{ id, name: id, initialValue: text }}
        label="List for the supplier"
        rows={Math.min(8, rows.length + 1)}
        readOnly
      />
      <div className="cluster">
        <CopyButton text={text} noun="list" small />
        <ButtonLink
          variant="secondary"
          small
          to={`https://wa.me/?${new URLSearchParams({ text })}`}
          target="_blank"
          rel="noreferrer"
        >
          Send on WhatsApp
        </ButtonLink>
      </div>
      <Disclosure title="Why these figures">
        <p className="small muted">
          Each is enough to go on selling at the same rate and stay above its low-stock level. A new
          product’s rate is worked out from its own days.
        </p>
        <Table caption={`To order for ${brand || "no brand"}`} rows={rows} columns={COLUMNS} />
      </Disclosure>
    </Panel>
  );
}

export default function Reorder() {
  const { days, brands, rows, total } = useLoaderData<typeof loader>();
  return (
    <StockPage title="Reorder">
      <FilterBar>
        {(field) => (
          <>
            <SelectField field={field("brand")} label="Brand">
              <option value="">All</option>
              {brands.map((brand) => (
                <option key={brand} value={brand}>
                  {brand}
                </option>
              ))}
            </SelectField>
            <SelectField field={field("days")} label="Enough for" defaultValue={days}>
              {COVER_DAYS.map((one) => (
                <option key={one} value={one}>{`${one} days`}</option>
              ))}
            </SelectField>
          </>
        )}
      </FilterBar>
      {total === 0 && (
        <EmptyState
          title="Nothing to reorder"
          text={`Every count should stay above its low-stock level for ${days} days.`}
        />
      )}
      {total > rows.length && (
        <Callout>{`These are the first ${rows.length} of ${total}. Choose a brand to see more.`}</Callout>
      )}
      {[...groupBy(rows, ({ brand }) => brand)].map(([brand, own]) => (
        <BrandList key={brand} brand={brand} rows={own} />
      ))}
    </StockPage>
  );
}
