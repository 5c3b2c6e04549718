import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { MailPanel } from "~/components/admin/connections/mail-panel";
import { PaystackPanel } from "~/components/admin/connections/paystack-panel";
import { AddressToCopy } from "~/components/admin/copy";
import { Panel } from "~/components/admin/page";
import { SettingsFrame } from "~/components/admin/settings-page";
import { SERVICE_NAMES } from "~/lib/connections";
import { pageTitle } from "~/lib/page-title";
import { passwordSchema } from "~/lib/schemas/account";
import { mailSchema, paystackSchema } from "~/lib/schemas/connections";
import type { User } from "~/lib/users";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { removeConnection, saveMailServer, savePaystackKey } from "~/workflows/connections/change";
import { testPaystack } from "~/workflows/connections/test-paystack";
import { viewConnections } from "~/workflows/connections/view";
import { sendTestMail } from "~/workflows/mail/send";
import { confirmPassword } from "~/workflows/users/credentials";

const HERE = "/admin/settings/connections";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { ...viewConnections(), origin: originOf(request) };
}

async function withPassword(admin: User, password: string, news: string, act: () => unknown) {
  await confirmPassword(admin, password);
  await act();
  return redirectWithNotice(HERE, "success", news);
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  const form = await readForm(request);
  const intent = form.get("intent");

  switch (intent) {
    case "test-paystack":
      return actThenReturn(HERE, async () => {
        await testPaystack(admin.email);
        return "Paystack is ready to take payments. No money moved.";
      });
    case "test-mail":
      return actThenReturn(HERE, async () => {
        await sendTestMail(admin.email);
        return `A test was sent to ${admin.email}. Check that it arrives.`;
      });
    case "remove-paystack":
    case "remove-mail": {
      const service = intent === "remove-mail" ? "mail" : "paystack";
      return handleForm(form, passwordSchema, ({ password }) =>
        withPassword(admin, password, `${SERVICE_NAMES[service]} removed`, () =>
          removeConnection(service, admin.id),
        ),
      );
    }
    case "mail":
      return handleForm(form, mailSchema, ({ password, ...server }) =>
        withPassword(admin, password, "Mail server saved", () => saveMailServer(server, admin.id)),
      );
    default:
      return handleForm(form, paystackSchema, ({ password, secretKey }) =>
        withPassword(admin, password, "Paystack key saved", () =>
          savePaystackKey(secretKey, admin.id),
        ),
      );
  }
}

export const meta = pageTitle("Connections");

export default function Connections() {
  const { paystack, mail, origin } = useLoaderData<typeof loader>();
  return (
    <SettingsFrame screen="Settings">
      <PaystackPanel {...paystack} webhookUrl={`${origin}/webhooks/paystack`} />
      <MailPanel {...mail} />
      <Panel title="Uptime monitor">
        <AddressToCopy
          id="health-address"
          label="Health address"
          hint="It fails whenever the dashboard shows trouble. Give it to a monitoring service, which can warn you even when the shop or its mail is down."
          address={`${origin}/health`}
        />
      </Panel>
    </SettingsFrame>
  );
}
