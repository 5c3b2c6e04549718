import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ColourField } from "~/components/admin/brand/colour-field";
import { LogoFields } from "~/components/admin/brand/logo-fields";
import { Sample, type BrandSample } from "~/components/admin/brand/sample";
import { Panel } from "~/components/admin/page";
import { Preview } from "~/components/admin/preview";
import { SettingsPage } from "~/components/admin/settings-page";
import { Field, FieldRow, SelectField } from "~/components/forms/fields";
import { newArrivals } from "~/domain/catalogue/listing/listing";
import { hasPage } from "~/domain/redirects/shop-pages";
import { getSettings, saveSettings } from "~/domain/settings";
import { DEFAULT_BRAND, FONT_PAIRS, NETWORKS, type Network } from "~/lib/brand/brand";
import { contrastProblem, themeOf } from "~/lib/brand/palette";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { brandSchema } from "~/lib/schemas/brand";
import { chosenLogo, logoValues } from "~/web/back-office/settings";
import { withPreview } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";
import { handleUploadForm } from "~/web/uploads";

/** By the names of the form's fields. */
function brandValues() {
  const { social, ...look } = getSettings("brand");
  const links = (Object.keys(NETWORKS) as Network[]).map(
    (name) => [`social.${name}`, social[name]] as const,
  );
  return { ...look, ...Object.fromEntries(links) };
}

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const { opened } = withOpened(brandValues());
  return { ...getSettings("brand"), ...logoValues(), opened };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return handleUploadForm(
    request,
    brandSchema(originOf(request)),
    (typed, form) => {
      const { intent, logo: key, openedLogo, removeLogo, ...brand } = typed;
      const problem = contrastProblem(brand);
      if (problem) throw new Refusal(problem.message, { field: problem.field });
      if (!hasPage(brand.announcementPath.replace(/[?#].*/, ""))) {
        throw new Refusal("The shop has no page at that address", { field: "announcementPath" });
      }

      const logo = chosenLogo({ logo: key, openedLogo, removeLogo });
      if (intent === "preview") {
        return withPreview<BrandSample>(form, {
          theme: themeOf(brand),
          announcement: brand.announcement,
          shop: { ...getSettings("shop"), logo },
          products: newArrivals(3),
        });
      }
      saveSettings("brand", brand);
      saveSettings("shop", { logo });
      return redirectWithNotice("/admin/settings/brand", "success", "Changes saved");
    },
    (form) => keepOthersChanges(form, brandValues()),
  );
}

export const meta = pageTitle("Brand");

export default function BrandSettings() {
  return (
    <SettingsPage screen="Settings" values={useLoaderData<typeof loader>()} previews>
      {(field) => (
        <>
          <Preview<BrandSample>>{(sample) => <Sample {...sample} />}</Preview>
          <Panel title="Look">
            <LogoFields field={field} />
            <FieldRow>
              <ColourField
                field={field("accent")}
                label="Accent"
                hint={`For buttons and links. The standard one is ${DEFAULT_BRAND.accent}.`}
              />
              <ColourField
                field={field("background")}
                label="Background"
                hint={`A light colour. The standard one is ${DEFAULT_BRAND.background}.`}
              />
            </FieldRow>
            <SelectField field={field("fonts")} label="Fonts">
              {Object.entries(FONT_PAIRS).map(([pair, label]) => (
                <option key={pair} value={pair}>
                  {label}
                </option>
              ))}
            </SelectField>
          </Panel>
          <Panel title="Announcement">
            <Field
              field={field("announcement")}
              label="Announcement"
              hint="One line above every page of the shop. Leave it empty for none."
            />
            <Field
              field={field("announcementPath")}
              label="Announcement link"
              hint="Optional. Paste the address of one of your pages."
            />
          </Panel>
          <Panel title="Social links">
            <FieldRow>
              {Object.entries(NETWORKS).map(([name, { label }]) => (
                <Field
                  key={name}
                  field={field(`social.${name}`)}
                  label={label}
                  placeholder="@yourshop"
                  autoComplete="off"
                  autoCapitalize="none"
                />
              ))}
            </FieldRow>
          </Panel>
        </>
      )}
    </SettingsPage>
  );
}
