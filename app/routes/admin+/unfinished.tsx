import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { EmailSwitch, ReminderList } from "~/components/admin/marketing/reminders";
import { AdminPage, Panel } from "~/components/admin/page";
import { Pagination } from "~/components/ui/pagination";
import { setOrderMessaged } from "~/domain/marketing/reminders";
import { listUnfinished } from "~/domain/marketing/unfinished";
import { listUnpaid } from "~/domain/marketing/unpaid";
import { formatDateTime } from "~/lib/dates";
import { canBeBought, checkoutNudge, paymentNudge } from "~/lib/marketing/reminders";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { emailsOf, handleReminderForm, withChats } from "~/web/back-office/reminders";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const params = new URL(request.url).searchParams;
  return {
    emails: emailsOf("checkoutEmails"),
    checkouts: withChats(request, listUnfinished(pagingFrom(params, 25)), {
      nudge: (one, sender) =>
        canBeBought(one) ? checkoutNudge(one, sender, "whatsapp") : undefined,
      path: ({ customerId }) => (customerId ? `/admin/customers/${customerId}` : undefined),
    }),
    unpaid: withChats(request, listUnpaid(pagingFrom(params, 25, "orders")), {
      nudge: paymentNudge,
      path: ({ id }) => `/admin/orders/${id}`,
    }),
  };
}

export const action = ({ request }: ActionFunctionArgs) =>
  handleReminderForm(request, "checkoutEmails", setOrderMessaged);

export const meta = pageTitle("Did not finish");

export default function Unfinished() {
  const { checkouts, unpaid, emails } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Did not finish">
      {unpaid.total > 0 && (
        <Panel title="Ordered, and not yet paid">
          <ReminderList
            reminders={unpaid.items}
            when={({ at, amount = 0 }) =>
              `${formatNaira(amount)} · kept until ${formatDateTime(at)}`
            }
          />
          <Pagination of={unpaid} parameter="orders" />
        </Panel>
      )}
      <Panel title="Left at checkout">
        {checkouts.total === 0 ? (
          <p className="small muted">
            No one. Someone who gives their details and does not pay is listed here after half an
            hour, for two weeks.
          </p>
        ) : (
          <ReminderList
            reminders={checkouts.items}
            when={({ at, amount = 0 }) => `${formatNaira(amount)} · ${formatDateTime(at)}`}
          />
        )}
        <Pagination of={checkouts} />
      </Panel>
      <EmailSwitch emails={emails}>
        Someone who agreed to offers gets one email, two hours after leaving checkout or the next
        morning. An unpaid order gets its own reminder even when this is off.
      </EmailSwitch>
    </AdminPage>
  );
}
