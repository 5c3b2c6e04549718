import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { backupProblem, lastBackup } from "~/domain/backups";
import { formatDateTime } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { requireAdmin } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { backUpNow } from "~/workflows/backup/daily";
import { shop } from "~/workflows/shop";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return { last: lastBackup(), problem: backupProblem(), isDaily: shop().config.mode === "live" };
}

export async function action({ request }: ActionFunctionArgs) {
  await requireAdmin(request);
  return actThenReturn("/admin/backups", async () => {
    await backUpNow();
    if (backupProblem()) throw new Refusal("The backup did not finish");
    return "Backup made";
  });
}

export const meta = pageTitle("Backups");

export default function Backups() {
  const { last, problem, isDaily } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Backups" narrow>
      {problem && <Callout tone="bad">The latest backup did not finish: {problem}</Callout>}
      <Panel title="Last good backup">
        {last ? (
          <p>
            <strong>{formatDateTime(last.at)}</strong>, {(last.bytes / 1e6).toFixed(1)} MB.
          </p>
        ) : (
          <p>None yet.</p>
        )}
        {last?.offSite && <Callout tone="good">A copy is in the backup bucket.</Callout>}
        {last && !last.offSite && (
          <Callout>
            It is on this server alone. Set BACKUP_S3_BUCKET to keep a copy somewhere else.
          </Callout>
        )}
        <p>
          {isDaily
            ? "The shop backs itself up every day, and keeps the last seven days on this server."
            : "The demo makes a backup only when asked. A live shop makes one every day."}
        </p>
        <Form method="post">
          <SubmitButton busyLabel="Backing up...">Back up now</SubmitButton>
        </Form>
      </Panel>
    </AdminPage>
  );
}
