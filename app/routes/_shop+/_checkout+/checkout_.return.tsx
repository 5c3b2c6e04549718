import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { useKeepChecking } from "~/components/checkout/use-keep-checking";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { replacementOrSelf } from "~/domain/orders/placing/repeats";
import { orderRow } from "~/domain/orders/records";
import { findPayment } from "~/domain/payments/attempts";
import { setConfirming } from "~/domain/payments/confirming";
import { confirmationPath, orderLinkPath, usesOrderLink } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { redirectWithNotice } from "~/web/notices";
import { unlessDiskIsFull } from "~/workflows/health/disk";
import { confirmPayment, confirmReportedPayment } from "~/workflows/payments/confirm";

/** Where Paystack sends the buyer back. The visit proves nothing, so Paystack is asked. */
export async function loader({ request }: LoaderFunctionArgs) {
  const { searchParams } = new URL(request.url);
  const payment = findPayment(searchParams.get("reference") ?? searchParams.get("trxref") ?? "");
  if (!payment?.orderId || payment.method !== "paystack") {
    const outcome = payment?.problem === "order-lost" ? "lost" : "unknown";
    return { outcome, back: null, link: null } as const;
  }

  const { reference } = payment;
  const saysUnpaid = searchParams.has("cancelled");
  if (saysUnpaid) unlessDiskIsFull(() => setConfirming(reference, false));
  const outcome = await (saysUnpaid ? confirmPayment : confirmReportedPayment)(reference);
  const order = orderRow(replacementOrSelf(payment.orderId));
  const link = order.status !== "checkout" && usesOrderLink(order) ? orderLinkPath(order) : null;
  const payPage = link ?? `/checkout/${order.id}`;
  if (outcome === "paid") {
    // The confirmation page has thanks of its own, and the order's link has none.
    throw link
      ? await redirectWithNotice(link, "success", "Thank you. We have your payment.")
      : redirect(confirmationPath(order));
  }
  if (outcome === "failed" || outcome === "abandoned") throw redirect(`${payPage}?cancelled`);
  // Someone who closed Paystack's page may know that they have not paid, and need not wait.
  const mayGoBack = outcome === "confirming" && saysUnpaid;
  const isSecond = findPayment(reference)?.problem === "already-paid";
  return {
    outcome: isSecond ? "second" : outcome,
    back: mayGoBack ? payPage : null,
    link,
  } as const;
}

export const meta = pageTitle("Your payment");

const WORDS = {
  confirming: {
    title: "We are confirming your payment",
    text: "Paystack has not told us the result yet. Please do not pay again: we keep asking, and will email you.",
  },
  unusable: {
    title: "We received your payment, but could not use it",
    text: "The shop has been told, and will refund you.",
  },
  second: {
    title: "We received your payment, but could not use it",
    text: "You had already paid for this order, so it will be sent once. The shop has been told, and will refund this second payment.",
  },
  lost: {
    title: "We received your payment, but cannot find its order",
    text: "Please do not pay again. The shop has been told, and will contact you.",
  },
  unknown: {
    title: "We could not find that payment",
    text: "If you have paid, please do not pay again: Paystack will tell the shop. Contact us if your order is not in My Orders soon.",
  },
};

export default function PaymentReturn() {
  const { outcome, back, link } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  useKeepChecking(outcome === "confirming");

  return (
    <EmptyState as="h1" {...WORDS[outcome]}>
      {outcome === "confirming" ? (
        <ButtonLink to={{ search }} reloadDocument>
          Check again
        </ButtonLink>
      ) : (
        <ButtonLink to={link ?? "/my-orders"}>{link ? "Your order" : "My Orders"}</ButtonLink>
      )}
      {back && (
        <ButtonLink variant="quiet" to={back}>
          I have not paid: take me back
        </ButtonLink>
      )}
    </EmptyState>
  );
}
