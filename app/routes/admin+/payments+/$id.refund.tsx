import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage } from "~/components/admin/page";
import { ExcessRefund, FullRefund, PartRefund } from "~/components/admin/payments/refund-forms";
import { refundChoices } from "~/domain/refunds/records";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import type { PaymentRecord } from "~/lib/payments/payment";
import { Refusal } from "~/lib/refusal";
import { refundSchema } from "~/lib/schemas/orders";
import { requirePayment } from "~/web/back-office/pages";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";
import { refundByHand, sendRefund } from "~/workflows/payments/refund";

function isByHand(request: Request, { method }: PaymentRecord): boolean {
  return method !== "paystack" || new URL(request.url).searchParams.get("by") === "hand";
}

export async function loader(args: LoaderFunctionArgs) {
  const { payment, back } = await requirePayment(args);
  if (payment.refundable === 0) throw seeOther(back);
  return { payment, back, byHand: isByHand(args.request, payment), ...refundChoices(payment.id) };
}

function report(back: string, { status, amount, byHand }: Awaited<ReturnType<typeof sendRefund>>) {
  if (byHand)
    return redirectWithNotice(back, "success", `Refund of ${formatNaira(amount)} recorded`);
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
      const { excess } = refundChoices(payment.id);
      const part = { all: undefined, part: { lines, extra }, excess: { extra: excess } }[intent];
      const refund = isByHand(args.request, payment) ? refundByHand : sendRefund;
      try {
        return await report(
          back,
          await refund({ ...terms, part, paymentId: payment.id, actorId: admin.id }),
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
  const left =
    offer.excess > 0
      ? `The overpayment of ${formatNaira(offer.excess)}`
      : `Up to ${formatNaira(refundable)} of ${formatNaira(received)}`;
  return (
    <AdminPage
      title={order ? `Refund order #${order.number}` : `Refund ${reference}`}
      back={{ to: back, label: "Back" }}
      narrow
    >
      <p className="muted">
        {offer.byHand
          ? `${left} can go back. Send it yourself first, by transfer or in cash: this page only records it, and cannot be undone.`
          : `${left} can go back through Paystack, the way it came. A refund cannot be undone.`}
      </p>
      {/* The overpayment goes first, or a refund of items would be counted against it. */}
      {offer.excess > 0 ? (
        <ExcessRefund {...offer} />
      ) : (
        <>
          <FullRefund {...offer} />
          <PartRefund {...offer} />
        </>
      )}
      {!offer.byHand && (
        <p className="small muted">
          If Paystack cannot send it,{" "}
          <Link to={`?${new URLSearchParams({ by: "hand", back })}`}>
            record a refund that you made by hand
          </Link>
          .
        </p>
      )}
    </AdminPage>
  );
}
