import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LogoFields } from "~/components/admin/brand/logo-fields";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { CheckboxField, Field, FieldRow, TextareaField } from "~/components/forms/fields";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { shopSchema } from "~/lib/schemas/settings";
import { chosenLogo, logoValues, saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

function details() {
  const { logo, ...rest } = getSettings("shop");
  return rest;
}

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { ...withOpened(details()), ...logoValues() };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => keepOthersChanges(form, details());
  return saveSection(request, "shop", shopSchema, clashes, (typed) => {
    const { logo, openedLogo, removeLogo, ...shop } = typed;
    return { ...shop, logo: chosenLogo({ logo, openedLogo, removeLogo }) };
  });
}

export const meta = pageTitle("Settings");

export default function ShopSettings() {
  const values = useLoaderData<typeof loader>();
  return (
    <SettingsPage screen="Settings" values={values}>
      {(field) => (
        <>
          <Panel title="Name and logo">
            <Field field={field("name")} label="Shop name" autoComplete="organization" />
            <Field field={field("tagline")} label="Tagline" />
            <LogoFields field={field} />
            <CheckboxField
              field={field("preloader")}
              label="Show the logo for 3 seconds as a visit starts"
              hint="Shoppers wait that long before they can look around."
            />
          </Panel>
          <Panel title="Contact">
            <Field field={field("email")} label="Email" type="email" autoComplete="email" />
            <FieldRow>
              <Field field={field("phone")} label="Phone" type="tel" autoComplete="tel" />
              <Field
                field={field("whatsapp")}
                label="WhatsApp number"
                hint="Puts a chat button on every page."
                type="tel"
              />
            </FieldRow>
            <TextareaField field={field("address")} label="Address" rows={2} />
          </Panel>
        </>
      )}
    </SettingsPage>
  );
}
