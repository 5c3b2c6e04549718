import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { BatchBadge, RecallLink, WriteOffLink } from "~/components/admin/batches/batch-table";
import { CustomerTable } from "~/components/admin/batches/customers";
import { CorrectionForm, NoticeForm } from "~/components/admin/batches/forms";
import { AdminPage, Panel } from "~/components/admin/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { Pagination } from "~/components/ui/pagination";
import { recallNotice } from "~/domain/batches/recall";
import { correctExpiry, correctNumber } from "~/domain/batches/receive";
import { batchRow } from "~/domain/batches/records";
import { listUnplaced } from "~/domain/stock/unplaced";
import { pageTitle } from "~/lib/page-title";
import { pageOfList, pagingFrom } from "~/lib/paging";
import { correctionSchema, noticeSchema } from "~/lib/schemas/batches";
import { bestBefore } from "~/lib/stock/batches";
import { plural } from "~/lib/text";
import { requireBatch } from "~/web/back-office/products";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { endRecall, gatherCustomers, tellCustomers } from "~/workflows/recall";

export async function loader(args: LoaderFunctionArgs) {
  const { batch, home } = await requireBatch(args);
  const all = await gatherCustomers(batch.id);
  const paging = pagingFrom(new URL(args.request.url).searchParams, 50);
  return {
    batch,
    home,
    customers: pageOfList(all, paging),
    unshipped: all.filter(({ status }) => status === "processing").length,
    hasUnplaced: listUnplaced(batch.productId).some(({ batches }) =>
      batches.some(({ number }) => number === batch.number),
    ),
    notice: batch.state === "recalled" ? recallNotice(batch.id) : null,
    sentAt: batchRow(batch.id).noticeSentAt,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, batch, home } = await requireBatch(args);
  const form = await readForm(args.request);

  if (form.get("intent") === "lift") {
    await endRecall(batch.id, admin.id);
    return redirectWithNotice(home, "success", "Recall lifted");
  }
  if (form.get("intent") === "notice") {
    return handleForm(form, noticeSchema, async ({ notice }) => {
      const sent = await tellCustomers(batch.id, notice, admin.id);
      return redirectWithNotice(home, "success", `${plural(sent, "email")} in the outbox`);
    });
  }
  return handleForm(form, correctionSchema, ({ number, expiresAt }) => {
    if (number) correctNumber(batch.id, number, admin.id);
    correctExpiry(batch.id, expiresAt, admin.id);
    return redirectWithNotice(home, "success", "Batch saved");
  });
}

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ batch }) => `Batch ${batch.number}`,
);

export default function BatchPage() {
  const { batch, home, customers, unshipped, notice, sentAt, hasUnplaced } =
    useLoaderData<typeof loader>();
  const actions = (
    <>
      {!notice && <RecallLink batch={batch} />}
      {batch.units > 0 && <WriteOffLink batch={batch} back={home} />}
    </>
  );
  const download = customers.total > 0 && (
    <ButtonLink variant="secondary" small to="buyers" reloadDocument>
      Download CSV
    </ButtonLink>
  );

  return (
    <AdminPage
      title={`Batch ${batch.number}`}
      back={{ to: "/admin/batches", label: "Batches" }}
      actions={actions}
    >
      <p className="cluster small">
        <BatchBadge state={batch.state} />
        <Link to={`/admin/products/${batch.productId}/stock`}>{batch.productName}</Link>
        <span className="muted">
          {`Best before ${bestBefore(batch.expiresAt)} · ${batch.units} on hand`}
        </span>
      </p>
      {hasUnplaced && (
        <Callout tone="bad">
          Some of this batch is in no count that is on sale. If the product’s other counts include
          those units, they are still selling and their buyers are not listed.{" "}
          <Link to={`/admin/products/${batch.productId}/stock`}>Say where they are</Link>
        </Callout>
      )}
      {notice && !hasUnplaced && (
        <Callout tone="bad">
          {`Its sale has stopped. Flagged before shipping: ${plural(unshipped, "order")}.`}
        </Callout>
      )}
      <Panel title="Buyers" actions={download}>
        {customers.total === 0 ? (
          <p className="muted">No one has any of this batch.</p>
        ) : (
          <CustomerTable customers={customers.items} notice={notice} />
        )}
        <Pagination of={customers} />
      </Panel>
      {notice && customers.total > 0 && (
        <Panel title="Tell the buyers">
          <NoticeForm notice={notice} sentAt={sentAt} />
        </Panel>
      )}
      <Panel title="Correct a mistake">
        <CorrectionForm batch={batch} />
        {notice && (
          <Form method="post">
            <SubmitButton variant="secondary" name="intent" value="lift">
              Lift the recall and sell again
            </SubmitButton>
          </Form>
        )}
      </Panel>
    </AdminPage>
  );
}
