import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import { AddressToCopy } from "~/components/admin/copy";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { tagged } from "~/lib/marketing/links";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { campaignSchema } from "~/lib/schemas/marketing";
import { plainSlug } from "~/lib/text";
import { handleForm, readForm, withPreview } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { originOf } from "~/web/origin";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { feed: `${originOf(request)}/feed.xml` };
}

/** It stores nothing: the link itself says where it was shown. */
export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const origin = originOf(request);
  const form = await readForm(request);
  return handleForm(form, campaignSchema, ({ page = "/", source, campaign = "" }) => {
    const address = page.startsWith("/") ? origin + page : page;
    if (!URL.canParse(address) || new URL(address).origin !== origin) {
      throw new Refusal(`Paste a link that begins with ${origin}`, { field: "page" });
    }
    if (!plainSlug(source)) throw new Refusal("Use letters or digits", { field: "source" });
    const tags = { source: plainSlug(source), campaign: plainSlug(campaign) };
    return withPreview(form, tagged(address, tags));
  });
}

export const meta = pageTitle("Adverts");

export default function Adverts() {
  const { feed } = useLoaderData<typeof loader>();
  const link = useActionData<{ preview?: string }>()?.preview;
  const [form, fields] = useShopForm<Record<"page" | "source" | "campaign", string>>();
  return (
    <AdminPage title="Adverts" narrow>
      <Panel title="A link for an advert">
        <p className="small muted">
          Orders that come through it have a row of their own in{" "}
          <Link to="/admin/reports?by=source#breakdown">Reports, by source</Link>.
        </p>
        <ShopForm form={form} preventScrollReset>
          <FieldRow>
            <Field
              field={fields.source}
              label="Where it will be shown"
              hint="Such as Instagram."
              required
            />
            <Field field={fields.campaign} label="Name (optional)" hint="Such as Easter sale." />
          </FieldRow>
          <Field
            field={fields.page}
            label="Page (optional)"
            hint="A product's link, or a code's. Empty leads to the home page."
            autoComplete="off"
          />
          <div>
            <SubmitButton small>Make the link</SubmitButton>
          </div>
        </ShopForm>
        {link && (
          <AddressToCopy
            key={link}
            id="link"
            label="Link"
            hint="Put it in the advert."
            address={link}
          />
        )}
      </Panel>
      <Panel title="Your products on Google, Instagram and Facebook">
        <AddressToCopy
          id="feed"
          label="Feed address"
          hint="Give it to Google Merchant Center or Meta's Commerce Manager as a scheduled feed. They turn down a product that has no photo."
          address={feed}
        />
      </Panel>
    </AdminPage>
  );
}
