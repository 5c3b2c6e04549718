import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { CheckboxGroup } from "~/components/forms/field-group";
import { CheckboxField } from "~/components/forms/fields";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { checkoutSettingsSchema } from "~/lib/schemas/settings";
import { PAYSTACK_CHANNELS } from "~/lib/settings";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return withOpened(getSettings("checkout"));
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => keepOthersChanges(form, getSettings("checkout"));
  return saveSection(request, "checkout", checkoutSettingsSchema, clashes, (checkout) => checkout);
}

export const meta = pageTitle("Checkout settings");

export default function CheckoutSettings() {
  return (
    <SettingsPage screen="Settings" values={useLoaderData<typeof loader>()}>
      {(field) => (
        <>
          <Panel title="Delivery address">
            <CheckboxField
              field={field("postalCodeRequired")}
              label="Require a postal code"
              hint="Few buyers in Nigeria know theirs. Untick this and allow guest checkout under Ways to pay, and buyers get the short checkout."
            />
          </Panel>
          <Panel title="Ways to pay with Paystack">
            <p className="small muted">Each must also be turned on in your Paystack account.</p>
            <CheckboxGroup
              field={field("channels")}
              legend="Ways to pay"
              choices={PAYSTACK_CHANNELS}
            />
          </Panel>
        </>
      )}
    </SettingsPage>
  );
}
