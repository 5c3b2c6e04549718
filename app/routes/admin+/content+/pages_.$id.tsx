import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { MARKDOWN_HINT } from "~/components/admin/markdown-hint";
import { UploadForm } from "~/components/admin/media/upload-form";
import { AdminPage, Panel } from "~/components/admin/page";
import { Preview } from "~/components/admin/preview";
import { fieldsOf } from "~/components/forms/field-at";
import { EchoedField } from "~/components/forms/field-group";
import { CheckboxField, Field, TextareaField } from "~/components/forms/fields";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ConfirmLink } from "~/components/ui/confirm";
import { Prose } from "~/components/ui/prose";
import { pageById, savePage, type ShopPage } from "~/domain/pages";
import { markdownToHtml } from "~/lib/markdown";
import { pageTitle } from "~/lib/page-title";
import { pageSchema } from "~/lib/schemas/settings";
import { withPreview } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";
import { handleUploadForm } from "~/web/uploads";

const PAGES = "/admin/content/pages";

const valuesOf = ({ title, body, slug, draft }: ShopPage) => ({ title, body, slug, draft });

/** /admin/content/pages/add is the same form with no page behind it. */
export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const isNew = params.id === "add";
  const page = isNew ? undefined : found(pageById(Number(params.id)), "Page not found");
  return { page: page && { id: page.id, ...withOpened(valuesOf(page)) } };
}

export async function action({ request, params }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const id = params.id === "add" ? undefined : Number(params.id);
  const clashes = (form: FormData) => {
    const stored = id === undefined ? undefined : pageById(id);
    return stored ? keepOthersChanges(form, valuesOf(stored)) : [];
  };
  return handleUploadForm(
    request,
    pageSchema,
    ({ intent, ...page }, form) => {
      if (intent === "preview") return withPreview(form, markdownToHtml(page.body));
      savePage(page, id);
      return redirectWithNotice(PAGES, "success", `${page.title} saved`);
    },
    clashes,
  );
}

export const meta = pageTitle("Page");

export default function EditPage() {
  const { page } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: page });
  const field = fieldsOf(form);
  const remove = page && (
    <ConfirmLink to={`${PAGES}/${page.id}/delete`} question={`Delete ${page.title}?`}>
      Delete
    </ConfirmLink>
  );

  return (
    <AdminPage
      title={page?.title ?? "Add a page"}
      back={{ to: PAGES, label: "Pages" }}
      actions={remove}
      narrow
    >
      <UploadForm form={form} submitLabel="Save" previews>
        <EchoedField field={field("opened")} />
        <Preview<string>>{(html) => <Prose html={html} />}</Preview>
        <Panel>
          <Field field={field("title")} label="Title" autoComplete="off" />
          <TextareaField
            field={field("body")}
            label="Text"
            hint={`${MARKDOWN_HINT} A link is written [our soaps](/collections/soaps).`}
            rows={14}
          />
          <Field
            field={field("slug")}
            label="Address"
            hint="What follows /pages/. Leave it empty to use the title."
            autoComplete="off"
            autoCapitalize="none"
          />
          <CheckboxField
            field={field("draft")}
            label="Keep it as a draft, which shoppers cannot see"
          />
        </Panel>
      </UploadForm>
    </AdminPage>
  );
}
