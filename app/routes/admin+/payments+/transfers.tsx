import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData, useLocation } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { describeWait, OrderLine } from "~/components/admin/transfers/order-line";
import styles from "~/components/admin/transfers/transfers.module.css";
import { SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listAwaitedTransfers } from "~/domain/payments/awaited";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { STATEMENT_PAGE, type OrderToPay } from "~/lib/payments/statement";
import { awaitedSchema } from "~/lib/schemas/payments";
import { plural } from "~/lib/text";
import { reportConfirmed } from "~/web/back-office/transfers";
import { parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { asRefusal } from "~/web/refusals";

const PAGE = "/admin/payments/transfers";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "confirm-transfers");
  const params = new URL(request.url).searchParams;
  const search = params.get("search")?.slice(0, 100) ?? "";
  return { search, awaited: listAwaitedTransfers(search, pagingFrom(params, 50)) };
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "confirm-transfers");
  const form = await readForm(request);
  const params = new URL(request.url).searchParams;
  params.delete("_data");
  const back = params.size > 0 ? `${PAGE}?${params}` : PAGE;
  try {
    const transfer = parseOrRefuse(form, awaitedSchema);
    confirmTransfer({ ...transfer, actorId: actor.id });
    return await reportConfirmed(back, transfer.orderId);
  } catch (error) {
    return redirectWithNotice(back, "error", asRefusal(error).message);
  }
}

export const meta = pageTitle("Transfers");

function Awaited({ order }: { order: OrderToPay }) {
  const back = new URLSearchParams({ back: PAGE + useLocation().search });
  return (
    <li className={styles.row}>
      <OrderLine order={order} detail={describeWait(order)} step={`/transfer?${back}`}>
        <Form method="post" preventScrollReset>
          <input type="hidden" name="orderId" value={order.id} />
          <input type="hidden" name="seen" value={order.seen} />
          <input type="hidden" name="amount" value={order.expected} />
          <SubmitButton variant="secondary" small>
            {`Confirm ${formatNaira(order.expected)}`}
            <span className="visually-hidden">{` for #${order.number}`}</span>
          </SubmitButton>
        </Form>
      </OrderLine>
    </li>
  );
}

export default function Transfers() {
  const { search, awaited } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Transfers" narrow>
      {(search || awaited.total > 10) && <FilterBar search="Number, name or amount" />}
      {awaited.total === 0 ? (
        <EmptyState
          title={search ? "No awaited transfer matches" : "No transfer is awaited"}
          text="Orders that are to be paid by bank transfer wait here."
        />
      ) : (
        <Panel
          title={`${plural(awaited.total, "transfer")} awaited, ${formatNaira(awaited.amount)}`}
        >
          <p className="small muted">
            Confirm only what you see in your own bank account, or{" "}
            <Link to={STATEMENT_PAGE}>upload its statement</Link>. Open an order to give another
            amount or a reference.
          </p>
          <ul>
            {awaited.items.map((order) => (
              <Awaited key={order.id} order={order} />
            ))}
          </ul>
        </Panel>
      )}
      <Pagination of={awaited} />
    </AdminPage>
  );
}
