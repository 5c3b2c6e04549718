import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Invitation, TwoStepForm } from "~/components/admin/people/two-step-forms";
import { Badge } from "~/components/ui/badge";
import { SubmitButton } from "~/components/ui/button";
import { beginTwoStep, hasTwoStep } from "~/domain/users/two-step";
import { pageTitle } from "~/lib/page-title";
import { twoStepSchema } from "~/lib/schemas/account";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { logIn } from "~/web/login";
import { seeOther } from "~/web/responses";
import { invitationFor, turnTwoStep } from "~/workflows/users/two-step";

const HERE = "/admin/two-step";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requirePermission(request, "handle-orders");
  return { isOn: hasTwoStep(user.id), invitation: invitationFor(user) };
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requirePermission(request, "handle-orders");
  const form = await readForm(request);
  if (form.get("intent") === "begin") {
    beginTwoStep(user.id);
    return seeOther(HERE);
  }

  const turn = form.get("intent") === "off" ? "off" : "on";
  return handleForm(form, twoStepSchema, async (proof) => {
    await turnTwoStep(user, turn, proof);
    return logIn(request, user, HERE, `Two-step login is ${turn}`);
  });
}

export const meta = pageTitle("Two-step login");

export default function TwoStep() {
  const { isOn, invitation } = useLoaderData<typeof loader>();
  return (
    <AdminPage
      title="Two-step login"
      actions={<Badge tone={isOn ? "good" : "plain"}>{isOn ? "On" : "Off"}</Badge>}
      narrow
    >
      <Panel>
        <p>
          With two-step login, your account needs a code from your phone as well as its password. A
          stolen password then opens nothing.
        </p>
        {invitation && <Invitation {...invitation} />}
        {isOn || invitation ? (
          <TwoStepForm turn={isOn ? "off" : "on"} />
        ) : (
          <Form method="post">
            <SubmitButton name="intent" value="begin">
              Set up two-step login
            </SubmitButton>
          </Form>
        )}
      </Panel>
      <p className="muted small">
        If you lose your phone, an admin can reset your two-step login under Users. A shop&apos;s
        only admin must ask whoever looks after the server.
      </p>
    </AdminPage>
  );
}
