import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { PaymentCards } from "~/components/admin/payments/payment-card";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { countOrders } from "~/domain/orders/list";
import {
  countFailedChecks,
  listPaymentProblems,
  retryFailedChecks,
} from "~/domain/payments/problems";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { plural } from "~/lib/text";
import { requireAdmin } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return {
    problems: listPaymentProblems(pagingFrom(new URL(request.url).searchParams, 25)),
    refundsDue: countOrders({ payment: "refund-due" }),
    failedChecks: countFailedChecks(),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  await requireAdmin(request);
  return actThenReturn("/admin/payments", () => {
    retryFailedChecks();
    return "Asking Paystack again";
  });
}

export const meta = pageTitle("Payment problems");

export default function PaymentProblems() {
  const { problems, refundsDue, failedChecks } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Payment problems">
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
      {refundsDue > 0 && (
        <Callout>
          <Link to="/admin/orders?payment=refund-due">{`${plural(refundsDue, "order has", "orders have")} a refund due`}</Link>
        </Callout>
      )}
      {problems.total === 0 ? (
        <EmptyState
          title="No payment problems"
          text="Money that could not pay for an order, stuck refunds and disputes wait here until they are dealt with."
        />
      ) : (
        <Panel>
          <PaymentCards payments={problems.items} withOrder />
          <Pagination of={problems} />
        </Panel>
      )}
    </AdminPage>
  );
}
