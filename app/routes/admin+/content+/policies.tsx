import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { MARKDOWN_HINT } from "~/components/admin/markdown-hint";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { TextareaField } from "~/components/forms/fields";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { policiesSchema } from "~/lib/schemas/settings";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return withOpened(getSettings("policies"));
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => keepOthersChanges(form, getSettings("policies"));
  return saveSection(request, "policies", policiesSchema, clashes, (policies) => policies);
}

export const meta = pageTitle("Policies");

export default function Policies() {
  return (
    <SettingsPage
      screen="Content"
      intro={`Each is a page of the shop, which shows standard wording until you write your own. ${MARKDOWN_HINT}`}
      values={useLoaderData<typeof loader>()}
    >
      {(field) => (
        <Panel>
          <TextareaField field={field("delivery")} label="Delivery" rows={8} />
          <TextareaField field={field("returns")} label="Returns" rows={8} />
          <TextareaField field={field("privacy")} label="Privacy" rows={8} />
        </Panel>
      )}
    </SettingsPage>
  );
}
