import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { Figures } from "~/components/admin/figures";
import { AdminPage, Panel } from "~/components/admin/page";
import { CashWithRiders, OwedOrders } from "~/components/admin/payments/owed-lists";
import { PaymentCards } from "~/components/admin/payments/payment-card";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { Pagination } from "~/components/ui/pagination";
import { totalStoreCredit } from "~/domain/customers/store-credit";
import { releaseStaleOrder } from "~/domain/orders/placing/stale";
import {
  countFailedChecks,
  listPaymentProblems,
  retryFailedChecks,
} from "~/domain/payments/problems";
import { cashWithRiders } from "~/domain/payments/rider-cash";
import {
  claimedTransfers,
  notYetPaid,
  refundsOwed,
  shortPayments,
  staleOrders,
} from "~/domain/reports/money-owed";
import { formatNaira, sum } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { releaseSchema } from "~/lib/schemas/payments";
import { plural } from "~/lib/text";
import { parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-money");
  return {
    claimed: claimedTransfers(),
    stale: staleOrders(),
    short: shortPayments(),
    riders: cashWithRiders(),
    refunds: refundsOwed(),
    unpaid: notYetPaid(),
    storeCredit: totalStoreCredit(),
    problems: listPaymentProblems(pagingFrom(new URL(request.url).searchParams, 25)),
    failedChecks: countFailedChecks(),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-money");
  const form = await readForm(request);
  return actThenReturn("/admin/payments", () => {
    if (form.get("intent") === "release") {
      const number = releaseStaleOrder(parseOrRefuse(form, releaseSchema).orderId, admin.id);
      return `Order #${number} is cancelled, and its items are back on sale`;
    }
    retryFailedChecks();
    return "Asking Paystack again";
  });
}

export const meta = pageTitle("Where is my money?");

const PENDING = "/admin/orders?payment=pending";

export default function WhereIsMyMoney() {
  const { claimed, stale, short, riders, refunds, unpaid, storeCredit, problems, failedChecks } =
    useLoaderData<typeof loader>();
  const figures = {
    "To confirm": formatNaira(claimed.amount),
    "Paid short": formatNaira(short.amount),
    "With riders": formatNaira(sum(riders.map((rider) => rider.amount))),
    "Not yet paid": formatNaira(unpaid.amount),
    "Refunds due": formatNaira(refunds.amount),
    ...(storeCredit > 0 && { "Store credit owed": formatNaira(storeCredit) }),
  };
  return (
    <AdminPage title="Where is my money?">
      {failedChecks > 0 && (
        <Callout tone="warn">
          <Form method="post" className="cluster">
            {`Paystack gave no answer about ${plural(failedChecks, "payment")} for days. Check the shop's key, then ask again.`}
            <SubmitButton variant="secondary" small>
              Ask again
            </SubmitButton>
          </Form>
        </Callout>
      )}
      <Figures figures={figures} />
      {problems.total > 0 && (
        <Panel title={`Payment problems (${problems.total})`}>
          <PaymentCards payments={problems.items} withOrder />
          <Pagination of={problems} />
        </Panel>
      )}
      <OwedOrders
        title="Transfers to confirm"
        advice="These buyers say that they have paid. Look in your bank account, then confirm."
        list={claimed}
        step="/transfer?back=/admin/payments"
        more={PENDING}
      />
      <OwedOrders
        title="Unpaid orders holding stock"
        advice="No money is recorded for these, and they will not cancel by themselves. Look in your bank account first. Releasing the stock cancels the order. Only a buyer who gave an email is told."
        list={stale}
        more={PENDING}
        releasable
      />
      <OwedOrders
        title="Short payments"
        advice="Paid in part, delivered with no money recorded, or past their days to pay."
        list={short}
        more={PENDING}
      />
      <CashWithRiders riders={riders} />
      <OwedOrders
        title="Refunds due"
        advice="Paid too much or twice, or changed, returned or cancelled after being paid."
        list={refunds}
        more="/admin/orders?payment=refund-due"
      />
      <OwedOrders
        title="Not yet paid"
        advice="Waiting for a payment, to be paid on delivery, or within their days to pay."
        list={unpaid}
        more={PENDING}
      />
      {problems.total === 0 && (
        <p className="small muted">
          No payment problems. Money that could not pay for an order, stuck refunds and disputes
          would wait here.
        </p>
      )}
    </AdminPage>
  );
}
