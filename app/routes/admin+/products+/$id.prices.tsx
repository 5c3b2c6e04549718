import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { ProductPage } from "~/components/admin/products/product-page";
import { SalesPanel } from "~/components/admin/products/sales";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { priceHistory } from "~/domain/repricing/history";
import type { Prices } from "~/lib/catalogue/products";
import { describePrices } from "~/lib/catalogue/repricing";
import { formatDateTime } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { headingOf, productIn } from "~/web/back-office/products";
import { salesOnShow, handleSaleForm } from "~/web/back-office/sales";
import { requirePermission } from "~/web/guards";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const product = productIn(params);
  const paging = pagingFrom(new URL(request.url).searchParams, 25);
  return {
    product: headingOf(product),
    sales: salesOnShow(product.id),
    history: priceHistory(product.id, paging),
  };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return handleSaleForm(request, productIn(params).id, admin.id);
}

export const meta = pageTitle("Prices");

const inWords = (prices: Prices | null) =>
  prices ? describePrices(prices) : "The product’s price";

const COLUMNS: Column<ReturnType<typeof priceHistory>["items"][number]>[] = [
  { heading: "When", kind: "lead", cell: ({ createdAt }) => formatDateTime(createdAt) },
  { heading: "Price of", cell: ({ variant }) => variant || "The product" },
  { heading: "From", kind: "number", cell: ({ before }) => inWords(before) },
  { heading: "To", kind: "number", cell: ({ after }) => inWords(after) },
];

export default function PriceHistory() {
  const { product, sales, history } = useLoaderData<typeof loader>();
  return (
    <ProductPage product={product}>
      <SalesPanel sales={sales} />
      {history.total === 0 ? (
        <EmptyState title="No price has changed yet" text="Every change will be listed here." />
      ) : (
        <Panel title="Price history">
          <Table caption="Price history" rows={history.items} columns={COLUMNS} />
          <Pagination of={history} />
        </Panel>
      )}
    </ProductPage>
  );
}
