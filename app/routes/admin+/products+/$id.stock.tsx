import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { BatchTable } from "~/components/admin/batches/batch-table";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { AdjustmentForm, StockHistory } from "~/components/admin/products/stock";
import { UnplacedPanel } from "~/components/admin/stock/unplaced";
import { ButtonLink } from "~/components/ui/button";
import { Pagination } from "~/components/ui/pagination";
import { Table } from "~/components/ui/table";
import { batchesOfItem } from "~/domain/batches/records";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { adjustStock, ledgerMark } from "~/domain/stock/counts";
import { stockHistory } from "~/domain/stock/history";
import { onHand } from "~/domain/stock/ledger";
import { listUnplaced, placeStock } from "~/domain/stock/unplaced";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { adjustmentSchema } from "~/lib/schemas/product-form";
import { placementSchema } from "~/lib/schemas/stock";
import { chosenItem, headingOf, productIn } from "~/web/back-office/products";
import { handleForm, parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  const items = stockItemsOf(product);
  const item = chosenItem(request, items);
  const history = stockHistory(item.id, pagingFrom(new URL(request.url).searchParams, 25));
  const batches = batchesOfItem(item.id);
  const unplaced = listUnplaced(product.id);
  return {
    product: headingOf(product),
    unplaced,
    items,
    item,
    batches,
    history,
    ledgerMark: ledgerMark(),
  };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  const form = await readForm(request);
  if (form.get("intent") === "place") {
    return actThenReturn(`/admin/products/${product.id}/stock`, () => {
      const { from, placement } = parseOrRefuse(form, placementSchema);
      placeStock(product.id, from, placement, admin.id);
      return "Units placed";
    });
  }
  const item = chosenItem(request, stockItemsOf(product));
  return handleForm(form, adjustmentSchema, ({ ledgerMark, ...adjustment }) => {
    adjustStock(item.id, adjustment, { actorId: admin.id, ledgerMark });
    const page = `/admin/products/${product.id}/stock?item=${item.id}`;
    return redirectWithNotice(page, "success", `Stock is now ${onHand(item.id)}`);
  });
}

export const meta = pageTitle("Stock");

export default function Stock() {
  const { product, unplaced, items, item, batches, history, ledgerMark } =
    useLoaderData<typeof loader>();
  const onHand = batches.filter(({ units }) => units > 0);
  const receive = (
    <ButtonLink
      variant="secondary"
      small
      to={`/admin/products/${product.id}/receive?item=${item.id}`}
    >
      Receive a batch
    </ButtonLink>
  );
  return (
    <ProductPage product={product}>
      <UnplacedPanel unplaced={unplaced} items={items} />
      <Panel>
        <Table
          caption="Stock counts"
          rows={items}
          columns={[
            {
              heading: "Item",
              kind: "lead",
              cell: ({ id, label }) =>
                id === item.id ? label : <Link to={`?item=${id}`}>{label}</Link>,
            },
            { heading: "On hand", kind: "number", cell: (row) => row.onHand },
            { heading: "Held at checkout", kind: "number", cell: (row) => row.held },
          ]}
        />
      </Panel>
      <Panel title="Batches" actions={receive}>
        {onHand.length === 0 ? (
          <p className="small muted">Optional: a batch lets the shop track expiry and recalls.</p>
        ) : (
          <BatchTable batches={onHand} />
        )}
      </Panel>
      <Panel title={`Adjust: ${item.label}`}>
        <AdjustmentForm ledgerMark={ledgerMark} batches={batches} />
      </Panel>
      <Panel title="History">
        {history.total === 0 ? (
          <p className="muted">Nothing has come in or gone out yet.</p>
        ) : (
          <StockHistory entries={history.items} />
        )}
        <Pagination of={history} />
      </Panel>
    </ProductPage>
  );
}
