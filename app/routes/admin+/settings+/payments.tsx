import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { CheckboxGroup } from "~/components/forms/field-group";
import { CheckboxField, Field, FieldRow } from "~/components/forms/fields";
import { savePaymentSettings } from "~/domain/payments/settings";
import { listZones } from "~/domain/pricing/delivery";
import { getSettings } from "~/domain/settings";
import { typedNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { paymentSettingsSchema } from "~/lib/schemas/payments";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";
import { handleUploadForm } from "~/web/uploads";
import { setTrouble } from "~/workflows/health/troubles";

function paymentValues() {
  const settings = getSettings("payments");
  return { ...settings, onDeliveryCap: typedNaira(settings.onDeliveryCap) };
}

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const zones = listZones().map(({ id, name, isDefault }): [number, string] => [
    id,
    isDefault ? `${name} (everywhere that no other zone covers)` : name,
  ]);
  return { values: withOpened(paymentValues()), zones: Object.fromEntries(zones) };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  return handleUploadForm(
    request,
    paymentSettingsSchema,
    (settings) => {
      const { mostUnpaidUnits = getSettings("payments").mostUnpaidUnits } = settings;
      savePaymentSettings({ ...settings, mostUnpaidUnits }, admin.id);
      if (!settings.paystackTransfer) setTrouble("instant-transfer-refused", undefined);
      return redirectWithNotice("/admin/settings/payments", "success", "Changes saved");
    },
    (form) => keepOthersChanges(form, paymentValues()),
  );
}

export const meta = pageTitle("Ways to pay");

export default function PaymentSettings() {
  const { values, zones } = useLoaderData<typeof loader>();
  return (
    <SettingsPage screen="Settings" values={values}>
      {(field) => (
        <>
          <Panel title="Instant transfer (Pay with Transfer)">
            <CheckboxField
              field={field("paystackTransfer")}
              label="Let buyers pay by instant transfer, through Paystack"
              hint="Each buyer gets an account number for one payment, and the order is confirmed with no work from you. It needs your Paystack key: try it with a test key first."
            />
          </Panel>
          <Panel title="Bank transfer to your own account">
            <CheckboxField field={field("transfer")} label="Let buyers pay by bank transfer" />
            <FieldRow>
              <Field field={field("bankName")} label="Bank" />
              <Field field={field("accountNumber")} label="Account number" inputMode="numeric" />
            </FieldRow>
            <Field
              field={field("accountName")}
              label="Account name"
              hint="As the buyer's bank will show it."
            />
            <Field
              field={field("hoursToPay")}
              label="Hours to pay"
              hint="After this an unpaid order is cancelled and restocked, unless its buyer says that they have paid."
              inputMode="numeric"
            />
          </Panel>
          <Panel title="Pay on delivery">
            <CheckboxField field={field("onDelivery")} label="Let buyers pay on delivery" />
            <Field field={field("onDeliveryCap")} label="Largest order (₦)" inputMode="decimal" />
            <div>
              <h3 className="eyebrow">Where</h3>
              <CheckboxGroup field={field("onDeliveryZones")} legend="Zones" choices={zones} />
            </div>
          </Panel>
          <Panel title="Unpaid orders">
            <Field
              field={field("mostUnpaidUnits")}
              label="Most unpaid items for one buyer"
              hint="An order by transfer or on delivery takes its stock before any money comes. Card payments and orders that you enter have no such limit."
              inputMode="numeric"
              required
            />
          </Panel>
          <Panel title="Guests">
            <CheckboxField
              field={field("guestCheckout")}
              label="Let buyers check out without an account"
              hint="They follow their order on its private link."
            />
          </Panel>
        </>
      )}
    </SettingsPage>
  );
}
