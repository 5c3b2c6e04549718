import {
  redirect,
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
} from "@remix-run/node";
import {
  checkoutToPay,
  PageOutdated,
  placedFromPage,
  viewCheckout,
  type Visit,
} from "~/domain/orders/placing/follow-cart";
import { placeOnCredit, placeUnpaid, waysToPayLater } from "~/domain/orders/placing/pay-later";
import { replacementOrSelf } from "~/domain/orders/placing/repeats";
import { orderLineRows, orderRow, type OrderRow } from "~/domain/orders/records";
import { findCustomersOrder, toOrder } from "~/domain/orders/view";
import { lastRefusal } from "~/domain/payments/attempts";
import { confirmingItems } from "~/domain/payments/confirming";
import { sellsWithoutPaystack } from "~/domain/payments/methods";
import { awaitedTransferOf } from "~/domain/payments/one-off-accounts";
import { now } from "~/lib/clock";
import { confirmationPath, orderLinkPath } from "~/lib/orders/link";
import { instantTransferPath } from "~/lib/payments/instant-transfer";
import { creditSchema, laterMethodSchema, payerSchema } from "~/lib/schemas/payments";
import { beginPayment, StartRefused } from "~/workflows/payments/begin";
import {
  beginInstantTransfer,
  lookForAwaitedTransfer,
  offersInstantTransfer,
} from "~/workflows/payments/instant-transfer";
import { shop } from "~/workflows/shop";
import { clientAddress } from "../client-address";
import { handleForm, parseOrRefuse, readForm } from "../forms";
import { redirectWithNotice } from "../notices";
import { originOf } from "../origin";
import { asRefusal } from "../refusals";
import { found, seeOther } from "../responses";
import { requireCustomer } from "./customer";

async function requireCheckout({ request, params, context }: LoaderFunctionArgs): Promise<Visit> {
  const customer = await requireCustomer(request);
  const orderId = replacementOrSelf(params.id ?? "");
  const order = found(findCustomersOrder(customer, orderId), "No order details found");
  if (order.status !== "checkout") throw redirect(confirmationPath(order), 303);
  return { orderId, customer, from: clientAddress(context) };
}

const confirmingFor = ({ customer }: Visit, orderId: string) =>
  confirmingItems(customer, orderLineRows(orderId));

/** For a cart that cannot be bought as it is now, which the checkout form can put right. */
function backToForm(error: unknown) {
  return redirectWithNotice(
    "/checkout",
    "error",
    `Your cart has changed. ${asRefusal(error).message}`,
  );
}

function describe(checkout: OrderRow, visit: Visit) {
  const { paystack, practiceGateway } = shop();
  return {
    order: toOrder(checkout),
    shown: checkout.fingerprint ?? "",
    hasChanged: checkout.id !== visit.orderId,
    confirming: confirmingFor(visit, checkout.id),
    awaited: awaitedTransferOf(checkout.id),
    isHeld: checkout.holdExpiresAt > now(),
    // With no way to pay at all, the button stays and its answer says why.
    offersCard: paystack !== undefined || !sellsWithoutPaystack(),
    offersInstant: offersInstantTransfer(checkout.owing),
    // The demo's practice gateway has a page, but no pop-up.
    popup: !practiceGateway,
    otherWays: waysToPayLater(checkout.id),
    refusal: lastRefusal(checkout.id),
  };
}

export async function loadPaymentStep(args: LoaderFunctionArgs) {
  const visit = await requireCheckout(args);
  if (confirmingFor(visit, visit.orderId)) return describe(orderRow(visit.orderId), visit);
  try {
    return viewCheckout(visit, (checkout) => describe(checkout, visit));
  } catch (error) {
    throw await backToForm(error);
  }
}

/** Sends a refusal to the page on which the buyer can do something about it. */
async function orBack<Answer>(orderId: string, step: () => Promise<Answer>) {
  try {
    return await step();
  } catch (error) {
    const here = `/checkout/${orderId}`;
    // The page itself says why, for as long as that holds.
    if (error instanceof StartRefused) return seeOther(here);
    const { kind, message } = asRefusal(error);
    return redirectWithNotice(kind === "conflict" ? "/checkout" : here, "error", message);
  }
}

function pay(orderId: string, form: FormData, { request, context }: ActionFunctionArgs) {
  if (form.has("method") || form.has("credit")) {
    return orBack(orderId, () => {
      if (form.has("credit")) placeOnCredit(orderId, parseOrRefuse(form, creditSchema).credit);
      else
        placeUnpaid(orderId, parseOrRefuse(form, laterMethodSchema).method, clientAddress(context));
      const link = orderLinkPath(orderRow(orderId));
      return redirectWithNotice(link, "success", "Thank you for your order");
    });
  }
  return handleForm(form, payerSchema.partial(), ({ email }) =>
    orBack(orderId, async () => {
      if (form.get("channel") === "instant-transfer") {
        return seeOther(instantTransferPath(await beginInstantTransfer(orderId, email)));
      }
      const attempt = await beginPayment(orderId, originOf(request), email);
      if (form.get("intent") === "attempt") return { attempt };
      return redirectDocument(attempt.authorizationUrl, 303);
    }),
  );
}

export async function handlePaymentStep(args: ActionFunctionArgs) {
  const { orderId: asked } = await requireCheckout(args);
  const form = await readForm(args.request);
  await lookForAwaitedTransfer(asked);

  // Again, since that may have placed the order.
  const visit = await requireCheckout(args);
  const shown = String(form.get("shown") ?? "");
  const placed = placedFromPage(asked, shown);
  if (placed) return seeOther(confirmationPath(placed));

  const here = `/checkout/${asked}`;
  if (confirmingFor(visit, asked)) return seeOther(here);

  let orderId: string;
  try {
    orderId = checkoutToPay(visit, shown);
  } catch (error) {
    if (error instanceof PageOutdated) return redirectWithNotice(here, "error", error.message);
    return backToForm(error);
  }
  return confirmingFor(visit, orderId) ? seeOther(here) : pay(orderId, form, args);
}
