import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { May } from "~/components/admin/role";
import { CreditRow, Decision } from "~/components/admin/transfers/credit";
import { Badge } from "~/components/ui/badge";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listSettledBankCredits } from "~/domain/payments/statement/review";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { STATEMENT_PAGE, type SettledBankCredit } from "~/lib/payments/statement";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "confirm-transfers");
  return { credits: listSettledBankCredits(pagingFrom(new URL(request.url).searchParams, 50)) };
}

export const meta = pageTitle("Credits that are dealt with");

function Outcome({ credit }: { credit: SettledBankCredit }) {
  const { paymentId, orderId, orderNumber, isReversed, wasByHand } = credit;
  const isOnlyTied = wasByHand && !isReversed;
  return (
    <div className="cluster">
      {isReversed && <Badge tone="bad">Failed or reversed</Badge>}
      {paymentId === null && !isReversed && (
        <>
          <Badge>Not a sale</Badge>
          <Decision credit={credit} intent="bring-back">
            Bring back
          </Decision>
        </>
      )}
      {paymentId !== null && (
        <>
          <span>
            {wasByHand ? "Confirmed by hand on " : "Paid for "}
            <Link to={`/admin/orders/${orderId}`}>{`#${orderNumber}`}</Link>
          </span>
          {(isOnlyTied || !credit.hasRefund) && (
            <May to="manage-money">
              <Decision credit={credit} intent="undo" fields={{ paymentId }}>
                {isOnlyTied ? "Not that transfer" : "Undo the payment"}
              </Decision>
            </May>
          )}
        </>
      )}
    </div>
  );
}

export default function SettledCredits() {
  const { credits } = useLoaderData<typeof loader>();
  const back = { to: STATEMENT_PAGE, label: "Bank statement" };
  return (
    <AdminPage title="Credits that are dealt with" back={back} narrow>
      {credits.total === 0 ? (
        <EmptyState
          title="None yet"
          text="Credits that you confirm or set aside are listed here."
        />
      ) : (
        <Panel>
          <ul>
            {credits.items.map((credit) => (
              <CreditRow key={credit.id} credit={credit}>
                <Outcome credit={credit} />
              </CreditRow>
            ))}
          </ul>
        </Panel>
      )}
      <Pagination of={credits} />
    </AdminPage>
  );
}
