import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { recallQuestion } from "~/components/admin/batches/batch-table";
import { ConfirmPage } from "~/components/ui/confirm";
import { pageTitle } from "~/lib/page-title";
import { requireBatch } from "~/web/back-office/products";
import { actThenReturn } from "~/web/notices";
import { recall } from "~/workflows/recall";

export async function loader(args: LoaderFunctionArgs) {
  const { batch, home } = await requireBatch(args);
  return { batch, home };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, batch, home } = await requireBatch(args);
  return actThenReturn(home, async () => {
    await recall(batch.id, admin.id);
    return `Batch ${batch.number} is recalled`;
  });
}

export const meta = pageTitle("Recall");

export default function ConfirmRecall() {
  const { batch, home } = useLoaderData<typeof loader>();
  const text = "Its sale stops at once. Buyers hear nothing until you write to them.";
  return <ConfirmPage question={recallQuestion(batch)} verb="Recall" text={text} back={home} />;
}
