import type { ReactNode } from "react";
import { fieldsOf, type FieldAt } from "../forms/field-at";
import { EchoedField } from "../forms/field-group";
import { useShopForm } from "../forms/use-shop-form";
import { UploadForm } from "./media/upload-form";
import { AdminPage } from "./page";
import { Sections } from "./sections";

/** A new section is a line here and a route whose action calls `saveSection`. */
const SECTIONS = {
  Settings: [
    { to: "/admin/settings", label: "Shop" },
    { to: "/admin/settings/brand", label: "Brand" },
    { to: "/admin/settings/checkout", label: "Checkout" },
    { to: "/admin/settings/payments", label: "Ways to pay" },
    { to: "/admin/settings/vat", label: "VAT" },
    { to: "/admin/settings/connections", label: "Connections" },
  ],
  Content: [
    { to: "/admin/content", label: "Slides" },
    { to: "/admin/content/home", label: "Home" },
    { to: "/admin/content/menu", label: "Menu" },
    { to: "/admin/content/pages", label: "Pages" },
    { to: "/admin/content/videos", label: "Videos" },
    { to: "/admin/content/testimonials", label: "Testimonials" },
    { to: "/admin/content/policies", label: "Policies" },
    { to: "/admin/content/redirects", label: "Redirects" },
  ],
};

interface Props<Values> {
  screen: keyof typeof SECTIONS;
  intro?: string;
  /** What the form opens with, and the mark by which its action knows what that was. */
  values: Values & { opened: string };
  /** Offers a Preview button, for an action that answers it with `withPreview`. */
  previews?: boolean;
  children: (field: FieldAt) => ReactNode;
}

export function SettingsFrame({
  screen,
  children,
}: {
  screen: keyof typeof SECTIONS;
  children: ReactNode;
}) {
  return (
    <AdminPage title={screen} narrow>
      <Sections label={screen} links={SECTIONS[screen]} />
      {children}
    </AdminPage>
  );
}

export function SettingsPage<Values>({ screen, intro, values, previews, children }: Props<Values>) {
  const [form] = useShopForm({ defaultValue: values as object });
  const field = fieldsOf(form);
  return (
    <SettingsFrame screen={screen}>
      {intro && <p className="small muted">{intro}</p>}
      <UploadForm form={form} submitLabel="Save" previews={previews}>
        <EchoedField field={field("opened")} />
        {children(field)}
      </UploadForm>
    </SettingsFrame>
  );
}
