import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage } from "~/components/admin/page";
import { FullRefund, PartRefund } from "~/components/admin/payments/refund-forms";
import { refundChoices } from "~/domain/refunds/records";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { refundSchema } from "~/lib/schemas/orders";
import { requirePayment } from "~/web/back-office";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";
import { sendRefund } from "~/workflows/payments/refund";

export async function loader(args: LoaderFunctionArgs) {
  const { payment, back } = await requirePayment(args);
  if (payment.refundable === 0) throw seeOther(back);
  return { payment, back, ...refundChoices(payment.id) };
}

function report(back: string, { status, amount }: Awaited<ReturnType<typeof sendRefund>>) {
  if (status === "failed")
    return redirectWithNotice(back, "error", "Paystack could not make the refund");
  return status === "requested"
    ? redirectWithNotice(
        back,
        "warning",
        "Paystack did not answer. The shop is checking whether the refund arrived.",
      )
    : redirectWithNotice(back, "success", `Refund of ${formatNaira(amount)} sent to Paystack`);
}

export async function action(args: ActionFunctionArgs) {
  const { admin, payment, back } = await requirePayment(args);

  return handleForm(
    await readForm(args.request),
    refundSchema,
    async ({ intent, lines, extra, ...terms }) => {
      const part = intent === "part" ? { lines, extra } : undefined;
      try {
        return await report(
          back,
          await sendRefund({ ...terms, part, paymentId: payment.id, actorId: admin.id }),
        );
      } catch (error) {
        // Another refund is the reason. A form still filled in would invite one more press.
        const isConflict = error instanceof Refusal && error.kind === "conflict";
        if (isConflict) return redirectWithNotice(back, "warning", error.message);
        throw error;
      }
    },
  );
}

export const meta = pageTitle("Refund");

export default function RefundPage() {
  const { back, ...offer } = useLoaderData<typeof loader>();
  const { order, reference, received, refundable } = offer.payment;
  return (
    <AdminPage
      title={order ? `Refund order #${order.number}` : `Refund ${reference}`}
      back={{ to: back, label: "Back" }}
      narrow
    >
      <p className="muted">
        {`${formatNaira(refundable)} of ${formatNaira(received)} can go back through Paystack, the way it came. A refund cannot be undone.`}
      </p>
      <FullRefund {...offer} />
      <PartRefund {...offer} />
    </AdminPage>
  );
}
