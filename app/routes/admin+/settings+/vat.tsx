import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { CheckboxField, Field, FieldRow } from "~/components/forms/fields";
import { setVat } from "~/domain/orders/invoice";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { vatSchema } from "~/lib/schemas/settings";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return withOpened(getSettings("vat"));
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  const form = await readForm(request);
  const clashes = keepOthersChanges(form, getSettings("vat"));
  return handleForm(
    form,
    vatSchema,
    (vat) => {
      setVat(vat, admin.id);
      return redirectWithNotice("/admin/settings/vat", "success", "Changes saved");
    },
    clashes,
  );
}

export const meta = pageTitle("VAT settings");

export default function VatSettings() {
  return (
    <SettingsPage screen="Settings" values={useLoaderData<typeof loader>()}>
      {(field) => (
        <Panel title="VAT">
          <CheckboxField
            field={field("charged")}
            label="My prices include VAT"
            hint="Buyers pay the same. Invoices and reports show the part of each total that is VAT."
          />
          <FieldRow>
            <Field
              field={field("percent")}
              label="Rate, in percent"
              hint="Each order keeps the rate at which it was placed."
              inputMode="decimal"
              required
            />
            <Field field={field("taxId")} label="Tax ID (optional)" hint="Printed on invoices." />
          </FieldRow>
        </Panel>
      )}
    </SettingsPage>
  );
}
