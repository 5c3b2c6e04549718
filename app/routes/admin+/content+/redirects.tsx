import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { SettingsFrame } from "~/components/admin/settings-page";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Badge } from "~/components/ui/badge";
import { SubmitButton } from "~/components/ui/button";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { listRedirects, removeRedirect, saveRedirect } from "~/domain/redirects/own";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { redirectSchema, removalSchema } from "~/lib/schemas/redirects";
import { handleForm, parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { pathOf } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { redirects: listRedirects(pagingFrom(new URL(request.url).searchParams, 25)) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const form = await readForm(request);
  if (form.get("intent") === "remove") {
    return actThenReturn(pathOf(request), () => {
      removeRedirect(parseOrRefuse(form, removalSchema).id);
      return "Redirect removed";
    });
  }
  return handleForm(form, redirectSchema(originOf(request)), ({ from, to }) => {
    saveRedirect(from, to);
    return redirectWithNotice("/admin/content/redirects", "success", "Redirect saved");
  });
}

export const meta = pageTitle("Redirects");

const COLUMNS: Column<ReturnType<typeof listRedirects>["items"][number]>[] = [
  {
    heading: "Old address",
    kind: "lead",
    cell: ({ fromPath, isWaiting }) => (
      <>
        {fromPath} {isWaiting && <Badge>Not used while this page exists</Badge>}
      </>
    ),
  },
  {
    heading: "Leads to",
    kind: "prose",
    cell: ({ toPath, isBroken }) => (
      <>
        <a href={toPath}>{toPath}</a> {isBroken && <Badge tone="warn">Check this address</Badge>}
      </>
    ),
  },
  {
    heading: "Actions",
    kind: "actions",
    cell: ({ id, fromPath }) => (
      <Form method="post" preventScrollReset>
        <input type="hidden" name="id" value={id} />
        <SubmitButton
          variant="quiet"
          small
          name="intent"
          value="remove"
          aria-label={`Remove ${fromPath}`}
        >
          Remove
        </SubmitButton>
      </Form>
    ),
  },
];

const AS_TYPED = { inputMode: "url", autoCapitalize: "none", autoComplete: "off" } as const;

export default function Redirects() {
  const { redirects } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ from: string; to: string }>();
  return (
    <SettingsFrame screen="Content">
      <p className="small muted">
        A redirect sends shoppers from an address that has no page to one that has. Shopify’s and
        WooCommerce’s usual addresses are redirected already, so add only those that go astray.
      </p>
      <Panel title="Add a redirect">
        <ShopForm form={form}>
          <FieldRow>
            <Field
              field={fields.from}
              label="Old address"
              hint="Such as /blogs/news/dry-skin"
              required
              {...AS_TYPED}
            />
            <Field
              field={fields.to}
              label="New address"
              hint="Such as /product/shea-butter"
              required
              {...AS_TYPED}
            />
          </FieldRow>
          <div>
            <SubmitButton>Save the redirect</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
      {redirects.total > 0 && (
        <Panel title="Your redirects">
          <Table caption="Redirects" rows={redirects.items} columns={COLUMNS} />
          <Pagination of={redirects} />
        </Panel>
      )}
    </SettingsFrame>
  );
}
