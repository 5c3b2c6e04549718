import type { LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { PLACED_STATUSES } from "~/lib/orders/order";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { wayBack } from "~/web/back-office/way-back";
import { seeOther } from "~/web/responses";

/** Asks before a status chosen on an old page overrides one that was set since. */
export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  const { id, number, status } = order;
  const back = wayBack(args.request, `/admin/orders/${id}`);
  const asked = new URL(args.request.url).searchParams.get("to");
  const wanted = PLACED_STATUSES.find((one) => one === asked);
  if (!wanted || wanted === status) throw seeOther(back);
  return { id, number, status, wanted, back };
}

export const meta = pageTitle("The status has changed");

export default function ConfirmStatus() {
  const { id, number, status, wanted, back } = useLoaderData<typeof loader>();
  return (
    <EmptyState
      as="h1"
      title={`#${number} has been marked as ${status} since that page opened`}
      text={`Do you still want to mark it as ${wanted}?`}
    >
      <Form
        method="post"
        action={`/admin/orders/${id}?${new URLSearchParams({ back })}`}
        className="cluster"
      >
        <input type="hidden" name="statusSeen" value={status} />
        <input type="hidden" name="status" value={wanted} />
        <ButtonLink to={back}>{`Keep it ${status}`}</ButtonLink>
        <SubmitButton variant="secondary" name="intent" value="status">
          {`Mark it as ${wanted}`}
        </SubmitButton>
      </Form>
    </EmptyState>
  );
}
