import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { MailBadge, MailText, NoMailServer } from "~/components/admin/people/mail-status";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { findMail, retryMail } from "~/domain/outbox";
import { formatDateTime } from "~/lib/dates";
import { MAIL_NAMES } from "~/lib/mail";
import { pageTitle } from "~/lib/page-title";
import { backToList } from "~/web/back-office/last-list";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";
import { previewMail } from "~/workflows/mail/preview";
import { shop } from "~/workflows/shop";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const mail = found(findMail(Number(params.id)), "Mail not found");
  return { mail, preview: previewMail(mail), canSend: shop().mailer !== undefined };
}

export async function action({ request, params }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return actThenReturn(await backToList(request, "/admin/outbox"), () => {
    retryMail(Number(params.id));
    return "The mail will be tried again in a moment";
  });
}

export const meta = pageTitle("Mail");

export default function OneMail() {
  const { mail, preview, canSend } = useLoaderData<typeof loader>();
  return (
    <AdminPage
      title={MAIL_NAMES[mail.topic.kind]}
      back={{ to: "/admin/outbox", label: "Outbox" }}
      actions={<MailBadge mail={mail} />}
      narrow
    >
      {mail.lastError && <Callout tone="bad">{`It could not be sent: ${mail.lastError}`}</Callout>}
      {mail.sentAt === null && !canSend && <NoMailServer />}
      {mail.sentAt === null && canSend && (
        <Form method="post">
          <SubmitButton small>Retry now</SubmitButton>
        </Form>
      )}
      <Panel title={preview?.subject}>
        <p className="muted small">
          {`To ${mail.recipient} · ${formatDateTime(mail.sentAt ?? mail.createdAt)}`}
        </p>
        {preview?.hidesLink && (
          <Callout>The reset link is hidden. Only the owner of that mailbox gets it.</Callout>
        )}
        {preview ? (
          <MailText text={preview.text} link={preview.action?.url} />
        ) : (
          <p>What it was about has since changed.</p>
        )}
      </Panel>
    </AdminPage>
  );
}
