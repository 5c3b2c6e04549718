import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deletePage, pageById } from "~/domain/pages";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

const PAGES = "/admin/content/pages";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { title: found(pageById(Number(params.id)), "Page not found").title };
}

export async function action({ request, params }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return actThenReturn(PAGES, () => {
    deletePage(Number(params.id));
    return "Page deleted";
  });
}

export const meta = pageTitle("Delete a page");

export default function DeletePage() {
  const { title } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Delete ${title}?`}
      text="Its text cannot be brought back. To hide it instead, keep it as a draft."
      back={PAGES}
    />
  );
}
