import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage } from "~/components/admin/page";
import { CodeForm } from "~/components/admin/pricing/code-form";
import { findCode, saveCode } from "~/domain/pricing/codes";
import { pageTitle } from "~/lib/page-title";
import { codeSchema } from "~/lib/schemas/pricing";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

/** /admin/discounts/add is the same form with no code behind it. */
export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return {
    code: params.id === "add" ? undefined : found(findCode(Number(params.id)), "Code not found"),
  };
}

export async function action(args: ActionFunctionArgs) {
  const admin = await requirePermission(args.request, "manage-shop");
  const { code } = await loader(args);
  return handleForm(await readForm(args.request), codeSchema, (terms) => {
    saveCode(terms, code?.id, admin.id);
    return redirectWithNotice("/admin/discounts", "success", `${terms.code} saved`);
  });
}

export const meta = pageTitle("Discount code");

export default function CodePage() {
  const { code } = useLoaderData<typeof loader>();
  return (
    <AdminPage
      title={code?.code ?? "Add a code"}
      back={{ to: "/admin/discounts", label: "Discounts" }}
      narrow
    >
      <CodeForm code={code} />
    </AdminPage>
  );
}
