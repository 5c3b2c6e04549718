import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { EmailSwitch, ReminderList } from "~/components/admin/marketing/reminders";
import { AdminPage, Panel } from "~/components/admin/page";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listRefills, setRefillMessaged } from "~/domain/marketing/refills";
import { formatDate } from "~/lib/dates";
import { canBeBought, refillNudge } from "~/lib/marketing/reminders";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { emailsOf, handleReminderForm, withChats } from "~/web/back-office/reminders";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const page = listRefills(pagingFrom(new URL(request.url).searchParams, 25));
  return {
    emails: emailsOf("refillEmails"),
    refills: withChats(request, page, {
      nudge: (one, sender) => (canBeBought(one) ? refillNudge(one, sender, "whatsapp") : undefined),
      path: ({ customerId }) => `/admin/customers/${customerId}`,
    }),
  };
}

export const action = ({ request }: ActionFunctionArgs) =>
  handleReminderForm(request, "refillEmails", setRefillMessaged);

export const meta = pageTitle("Refills");

export default function Refills() {
  const { refills, emails } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Refills">
      {refills.total === 0 ? (
        <EmptyState
          title="No one is running out"
          text="Open a product's Refills tab and say how many days it lasts. Its buyers are listed here about a week before they run out."
        />
      ) : (
        <Panel title="Running out">
          <ReminderList
            reminders={refills.items}
            when={({ at }) => `Lasts until about ${formatDate(at)}`}
          />
          <Pagination of={refills} />
        </Panel>
      )}
      <EmailSwitch emails={emails}>
        Each morning, those on this list who agreed to offers get one email, unless you have pressed
        Done for them.
      </EmailSwitch>
    </AdminPage>
  );
}
