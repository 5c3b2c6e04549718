import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { AdjustmentForm, StockHistory } from "~/components/admin/products/stock";
import { Pagination } from "~/components/ui/pagination";
import { Table } from "~/components/ui/table";
import { stockItemsOf } from "~/domain/catalogue/variant-grid";
import { adjustStock, ledgerMark } from "~/domain/stock/counts";
import { stockHistory } from "~/domain/stock/history";
import { onHand } from "~/domain/stock/ledger";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { adjustmentSchema } from "~/lib/schemas/product-form";
import { headingOf, productIn } from "~/web/admin-products";
import { handleForm, readForm } from "~/web/forms";
import { requireAdmin } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

function chosenItem<Item extends { id: number }>(request: Request, items: Item[]): Item {
  const wanted = new URL(request.url).searchParams.get("item");
  return found(wanted ? items.find(({ id }) => String(id) === wanted) : items[0]);
}

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requireAdmin(request);
  const product = productIn(params);
  const items = stockItemsOf(product);
  const item = chosenItem(request, items);
  const history = stockHistory(item.id, pagingFrom(new URL(request.url).searchParams, 25));
  return { product: headingOf(product), items, item, history, ledgerMark: ledgerMark() };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requireAdmin(request);
  const product = productIn(params);
  const item = chosenItem(request, stockItemsOf(product));
  return handleForm(await readForm(request), adjustmentSchema, ({ ledgerMark, ...adjustment }) => {
    adjustStock(item.id, adjustment, { actorId: admin.id, ledgerMark });
    const page = `/admin/products/${product.id}/stock?item=${item.id}`;
    return redirectWithNotice(page, "success", `Stock is now ${onHand(item.id)}`);
  });
}

export const meta = pageTitle("Stock");

export default function Stock() {
  const { product, items, item, history, ledgerMark } = useLoaderData<typeof loader>();
  return (
    <ProductPage product={product}>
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
      <Panel title={`Adjust: ${item.label}`}>
        <AdjustmentForm ledgerMark={ledgerMark} />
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
