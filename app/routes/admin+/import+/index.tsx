import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { ImportList } from "~/components/admin/importing/tables";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { recentImports } from "~/domain/importing/records";
import { IMPORT_LIMITS } from "~/lib/importing/report";
import { pageTitle } from "~/lib/page-title";
import { receiveCatalogue } from "~/web/back-office/importing";
import { handleForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";
import { noticeInterruptions } from "~/workflows/importing/lock";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  noticeInterruptions();
  return { imports: recentImports() };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const form = new FormData();
  // Conform treats an answer that echoes no field as a reset, and drops its errors.
  form.set("file", "");
  return handleForm(form, z.object({}), async () => {
    const { id } = await receiveCatalogue(request);
    return seeOther(`/admin/import/${id}`);
  });
}

export const meta = pageTitle("Import and export");

export default function Import() {
  const { imports } = useLoaderData<typeof loader>();
  const [form] = useShopForm();
  const { megabytes, rows } = IMPORT_LIMITS;

  return (
    <AdminPage title="Import and export" narrow>
      <Panel title="Import">
        <p>
          Bring products from a Shopify, WooCommerce, Wix or Bumpa export, or from your own
          spreadsheet. Only a name and a price are needed. A file of customers or of past orders
          goes here too. You see what will happen before anything changes.
        </p>
        <ShopForm form={form} encType="multipart/form-data">
          <Field
            field={fieldsOf(form)("file")}
            label="File"
            hint={`CSV or .xlsx, up to ${megabytes} MB and ${rows.toLocaleString("en")} rows.`}
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            defaultValue={undefined}
          />
          <div className="cluster">
            <SubmitButton busyLabel="Reading...">Preview</SubmitButton>
            <ButtonLink variant="quiet" small to="/admin/import/template" reloadDocument>
              Download a template
            </ButtonLink>
          </div>
        </ShopForm>
      </Panel>
      <Panel title="Export">
        <p>
          Every product and variant, with costs and stock. Edit it in Excel and import it again.
        </p>
        <div>
          <ButtonLink variant="secondary" small to="/admin/import/export" reloadDocument>
            Download the catalogue
          </ButtonLink>
        </div>
      </Panel>
      {imports.length > 0 && (
        <Panel title="Recent imports">
          <ImportList imports={imports} />
        </Panel>
      )}
    </AdminPage>
  );
}
