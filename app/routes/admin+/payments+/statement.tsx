import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import { AdminPage } from "~/components/admin/page";
import {
  ClaimsWithNoMoney,
  OpenCredits,
  SureMatches,
} from "~/components/admin/transfers/proposals";
import { PossibleReversal, ReversedPayment } from "~/components/admin/transfers/reversals";
import { ColumnsForm, UploadForm } from "~/components/admin/transfers/upload";
import { Callout } from "~/components/ui/callout";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { STATEMENT_PAGE, type ColumnsQuestion } from "~/lib/payments/statement";
import { plural } from "~/lib/text";
import { statementAction, statementScreen } from "~/web/back-office/statement";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "confirm-transfers");
  return statementScreen(new URL(request.url).searchParams);
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "confirm-transfers");
  return statementAction(request, actor.id);
}

export const meta = pageTitle("Bank statement");

export default function Statement() {
  const screen = useLoaderData<typeof loader>();
  const question = useActionData<{ columns?: ColumnsQuestion }>()?.columns;
  const { until, unread, reversed, unclear } = screen;

  return (
    <AdminPage title="Bank statement" narrow>
      {reversed.map((credit) => (
        <ReversedPayment key={credit.id} credit={credit} />
      ))}
      {unclear.map((one) => (
        <PossibleReversal key={one.of + one.id} reversal={one} />
      ))}
      {question ? <ColumnsForm question={question} /> : <UploadForm />}
      <SureMatches {...screen.sure} />
      <OpenCredits
        title="To check"
        advice="Something fits, but not enough to be sure. Nothing is paid until you choose."
        page={screen.check}
        parameter="doubts"
      />
      <ClaimsWithNoMoney page={screen.claims} />
      <OpenCredits
        title="Money with no order"
        advice="If it is for a chat order, enter that order and come back."
        page={screen.noOrder}
        parameter="credits"
      />
      <OpenCredits
        title="Other money in"
        advice="These do not look like buyers’ transfers. You can leave them here."
        page={screen.notSales}
        parameter="others"
      />
      {unread > 0 && (
        <Callout tone="info">
          {`Not shown: ${plural(unread, "older credit")}. They appear as you deal with these.`}
        </Callout>
      )}
      {until && (
        <p className="small muted">
          {`Your statements run to ${formatDate(until)}. `}
          <Link to={`${STATEMENT_PAGE}/done`}>Credits that are dealt with</Link>
        </p>
      )}
    </AdminPage>
  );
}
