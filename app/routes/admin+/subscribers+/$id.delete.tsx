import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { findSubscriber, unsubscribe } from "~/domain/users/subscribers";
import { pageTitle } from "~/lib/page-title";
import { existing } from "~/lib/refusal";
import { backToList } from "~/web/back-office/last-list";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  return { email: found(findSubscriber({ id: Number(params.id) }), "Subscriber not found").email };
}

export async function action({ request, params }: ActionFunctionArgs) {
  await requirePermission(request, "manage-people");
  return actThenReturn(await backToList(request, "/admin/subscribers"), () => {
    unsubscribe(existing(findSubscriber({ id: Number(params.id) }), "Subscriber").email);
    return "Subscriber removed";
  });
}

export const meta = pageTitle("Remove subscriber");

export default function RemoveSubscriber() {
  const { email } = useLoaderData<typeof loader>();
  return <ConfirmPage question={`Remove ${email}?`} verb="Remove" back="/admin/subscribers" />;
}
