import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Figures } from "~/components/admin/figures";
import { Panel } from "~/components/admin/page";
import { StockPage } from "~/components/admin/stock/page";
import { describeUnplaced } from "~/components/admin/stock/unplaced";
import { Callout } from "~/components/ui/callout";
import { stockValue } from "~/domain/reports/stock";
import { countWaitingCounts } from "~/domain/stock/counting";
import { listUnplaced } from "~/domain/stock/unplaced";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return {
    value: stockValue(),
    unplaced: listUnplaced().slice(0, 100),
    waiting: countWaitingCounts(),
  };
}

export const meta = pageTitle("Stock");

export default function Stock() {
  const { value, unplaced, waiting } = useLoaderData<typeof loader>();
  const figures = {
    "Stock value at cost": formatNaira(value.atCost),
    "Units on hand": value.units.toLocaleString("en"),
  };
  return (
    <StockPage title="Stock">
      <Figures figures={figures} />
      {value.uncosted > 0 && (
        <p className="small">
          {`The value leaves out ${plural(value.uncosted, "unit")} with no cost. `}
          <Link to="/admin/products?status=noCost">See the products with no cost</Link>
        </p>
      )}
      {waiting > 0 && (
        <Callout tone="info">
          <Link to="differences">{`${plural(waiting, "count")} to approve`}</Link>
        </Callout>
      )}
      {unplaced.length > 0 && (
        <Panel title="Units to place">
          <p className="small muted">
            These units belong to no variant that is on sale. Open each product and say where they
            are.
          </p>
          <ul className="stack small">
            {unplaced.map((stock) => (
              <li key={stock.id}>
                <Link to={`/admin/products/${stock.productId}/stock`}>{stock.productName}</Link>
                <p>{describeUnplaced(stock)}</p>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </StockPage>
  );
}
