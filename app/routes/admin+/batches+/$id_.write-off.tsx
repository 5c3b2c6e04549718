import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { writeOffQuestion } from "~/components/admin/batches/batch-table";
import { ConfirmPage } from "~/components/ui/confirm";
import { writeOff } from "~/domain/batches/expiry";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { requireBatch } from "~/web/back-office/products";
import { wayBack } from "~/web/back-office/way-back";
import { actThenReturn } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { batch, home } = await requireBatch(args);
  return { batch, back: wayBack(args.request, home) };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, batch, home } = await requireBatch(args);
  return actThenReturn(
    wayBack(args.request, home),
    () => `${plural(writeOff(batch.id, admin.id), "unit")} written off`,
  );
}

export const meta = pageTitle("Write off");

export default function ConfirmWriteOff() {
  const { batch, back } = useLoaderData<typeof loader>();
  return <ConfirmPage question={writeOffQuestion(batch)} verb="Write off" back={back} />;
}
