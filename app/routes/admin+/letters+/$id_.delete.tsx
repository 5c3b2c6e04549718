import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deleteLetter } from "~/domain/marketing/letters";
import { pageTitle } from "~/lib/page-title";
import { requireLetter } from "~/web/back-office/letters";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { letter, home } = await requireLetter(args);
  return { subject: letter.subject, home };
}

export async function action({ request, params }: ActionFunctionArgs) {
  await requirePermission(request, "manage-people");
  return actThenReturn("/admin/letters", () => {
    deleteLetter(Number(params.id) || 0);
    return "Letter deleted";
  });
}

export const meta = pageTitle("Delete a letter");

export default function DeleteLetter() {
  const { subject, home } = useLoaderData<typeof loader>();
  return <ConfirmPage question="Delete this letter?" text={subject} back={home} />;
}
