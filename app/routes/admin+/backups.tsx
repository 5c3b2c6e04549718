import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { Troubles } from "~/components/admin/dashboard/troubles";
import { AdminPage, Panel } from "~/components/admin/page";
import { Badge } from "~/components/ui/badge";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { lastBackup } from "~/domain/backups";
import { now } from "~/lib/clock";
import { formatDateTime, formatDuration } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { formatSize } from "~/lib/uploads";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { backUpNow } from "~/workflows/backup/daily";
import { currentTroubles } from "~/workflows/health/troubles";
import { shop } from "~/workflows/shop";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const { offSite, config } = shop();
  return {
    last: lastBackup(),
    isDaily: config.mode === "live",
    troubles: currentTroubles().filter(({ area }) =>
      ["Backups", "Database", "Disk"].includes(area),
    ),
    bucket: offSite && {
      isContinuous: Boolean(offSite.isContinuous),
      behind: offSite.copiedAt && formatDuration(now() - offSite.copiedAt),
    },
  };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return actThenReturn("/admin/backups", async () => {
    const problem = await backUpNow();
    if (problem) throw new Refusal(`The backup did not finish. ${problem}`);
    return "Backup made";
  });
}

export const meta = pageTitle("Backups");

function AwayFromServer() {
  const { bucket } = useLoaderData<typeof loader>();
  if (!bucket) {
    return (
      <Panel title="Away from this server">
        <Callout>
          Your backups are on this server alone, and would be lost with it. Ask whoever looks after
          the server to turn on backups to a bucket.
        </Callout>
      </Panel>
    );
  }
  const { isContinuous, behind } = bucket;
  return (
    <Panel
      title="Away from this server"
      actions={<Badge>{isContinuous ? "Continuous" : "Hourly"}</Badge>}
    >
      {behind ? (
        <p>
          The backup bucket is at most <strong>{behind}</strong> behind the shop.
        </p>
      ) : (
        <p>No copy has reached the backup bucket since the shop started.</p>
      )}
      <p>
        {isContinuous
          ? "Orders and pictures are copied there as they come."
          : "Pictures are copied there as they come, and orders every hour. With Litestream on the server, orders would be copied within seconds."}
      </p>
    </Panel>
  );
}

export default function Backups() {
  const { last, troubles, isDaily } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Backups" narrow>
      <Troubles troubles={troubles} />
      <AwayFromServer />
      <Panel title="Last good backup">
        {last ? (
          <p>
            <strong>{formatDateTime(last.at)}</strong>, {formatSize(last.bytes)}.
          </p>
        ) : (
          <p>None yet.</p>
        )}
        {last?.offSite && <Callout tone="good">A copy is in the backup bucket.</Callout>}
        <p>
          {isDaily
            ? "The shop makes and checks a backup every day, and keeps the last seven on this server."
            : "The demo makes a backup only when asked. A live shop makes one every day."}
        </p>
        <Form method="post">
          <SubmitButton busyLabel="Backing up...">Back up now</SubmitButton>
        </Form>
      </Panel>
    </AdminPage>
  );
}
