import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import styles from "~/components/admin/importing/importing.module.css";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { FIELDS_OF, IMPORT_KINDS, kindOf } from "~/lib/importing/fields";
import { pageTitle } from "~/lib/page-title";
import { mappingSchema } from "~/lib/schemas/importing";
import { importSteps, requireImport } from "~/web/back-office/importing";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { asRefusal } from "~/web/refusals";
import { seeOther } from "~/web/responses";

async function requireUnstarted(args: LoaderFunctionArgs) {
  const { record, page } = await requireImport(args);
  if (record.state !== "mapping" && record.state !== "preview") throw seeOther(page);
  return { record, page };
}

export async function loader(args: LoaderFunctionArgs) {
  const { record } = await requireUnstarted(args);
  try {
    return {
      fileName: record.fileName,
      columns: await (await importSteps()).columnsToMatch(record),
    };
  } catch (error) {
    throw await redirectWithNotice("/admin/import", "error", asRefusal(error).message);
  }
}

export async function action(args: ActionFunctionArgs) {
  const { record, page } = await requireUnstarted(args);
  return handleForm(await readForm(args.request), mappingSchema, async ({ columns }) => {
    await (await importSteps()).matchColumns(record, columns);
    return seeOther(page);
  });
}

export const meta = pageTitle("Match the columns");

export default function Columns() {
  const { fileName, columns } = useLoaderData<typeof loader>();
  const guesses: string[] = [];
  for (const { index, field } of columns) guesses[index] = field ?? "";
  const [form] = useShopForm({ defaultValue: { columns: guesses } });
  const field = fieldsOf(form);
  const guessed = kindOf(columns.map((column) => column.field));
  const groups = [guessed, guessed === "customers" ? "products" : "customers"] as const;

  return (
    <AdminPage title="Match the columns" back={{ to: "/admin/import", label: "Import and export" }}>
      <p className="muted">
        Say what each column of {fileName} holds. New products need a Name and a Price. Customers
        need a Phone, an Email or an Instagram handle.
      </p>
      <ShopForm form={form}>
        <Panel>
          <div className={styles.columns}>
            {columns.map(({ index, heading, example }) => (
              <SelectField
                key={index}
                field={field(`columns[${index}]`)}
                label={heading}
                hint={`Such as: ${example}`}
              >
                <option value="">Leave it out</option>
                {groups.map((kind) => (
                  <optgroup key={kind} label={`A file of ${IMPORT_KINDS[kind]}s`}>
                    {Object.entries(FIELDS_OF[kind]).map(([name, words]) => (
                      <option key={name} value={name}>
                        {words}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </SelectField>
            ))}
          </div>
        </Panel>
        <div>
          <SubmitButton busyLabel="Reading...">Preview</SubmitButton>
        </div>
      </ShopForm>
    </AdminPage>
  );
}
