import { countEarlierRefund } from "~/domain/orders/credits";
import { orderRow } from "~/domain/orders/records";
import type { Payment } from "~/domain/payments/attempts";
import { paymentRow, type Refund } from "~/domain/refunds/records";
import { paymentsIn, refundChoices, type RefundScope } from "~/domain/refunds/request";
import { formatNaira, sum } from "~/lib/money";
import type { RefundWay } from "~/lib/payments/refunds";
import { refundSchema } from "~/lib/schemas/orders";
import type { User } from "~/lib/users";
import { refundAsCredit, refundByHand, sendRefund } from "~/workflows/payments/refund";
import { handleForm, readForm } from "../forms";
import { actThenReturn, redirectWithNotice } from "../notices";
import { seeOther } from "../responses";
import { leaveOnConflict } from "./way-back";

// The refund screen, which serves a whole order and a single payment alike.

const REFUND = { paystack: sendRefund, hand: refundByHand, credit: refundAsCredit };

function askedWay(request: Request): RefundWay | undefined {
  const asked = new URL(request.url).searchParams.get("by");
  return asked === "hand" || asked === "credit" ? asked : undefined;
}

/** For a form that names no way. */
function usualWay(sources: Payment[]): RefundWay {
  if (sources.some(({ method }) => method === "paystack")) return "paystack";
  return sources.every(({ method }) => method === "store-credit") ? "credit" : "hand";
}

export function refundScreen(request: Request, scope: RefundScope, back: string) {
  const choices = refundChoices(scope, askedWay(request));
  if (choices.left === 0) throw seeOther(back);
  return { back, choices };
}

function report(back: string, parts: Refund[]) {
  const amount = formatNaira(
    sum(parts.filter((one) => one.status !== "failed").map((one) => one.amount)),
  );
  const orderId = parts[0] && paymentRow(parts[0].paymentId).orderId;
  const due = orderId ? orderRow(orderId).refundDue : 0;
  const say = (news: string) =>
    due > 0
      ? redirectWithNotice(
          back,
          "warning",
          `${news}. ${formatNaira(due)} is still due to the buyer.`,
        )
      : redirectWithNotice(back, "success", news);

  if (parts.every(({ asCredit }) => asCredit)) return say(`${amount} kept as store credit`);
  if (parts.every(({ byHand }) => byHand)) return say(`Refund of ${amount} recorded`);
  if (parts.every(({ status }) => status === "failed")) {
    return redirectWithNotice(back, "error", "Paystack could not make the refund");
  }
  if (parts.some(({ status }) => status === "requested")) {
    const news = "Paystack did not answer. The shop is checking whether the refund arrived.";
    return redirectWithNotice(back, "warning", news);
  }
  return say(`Refund of ${amount} sent to Paystack`);
}

export async function handleRefund(
  request: Request,
  scope: RefundScope,
  back: string,
  actor: User,
) {
  const form = await readForm(request);
  const sources = paymentsIn(scope);

  if (form.get("intent") === "count") {
    return actThenReturn(back, () => {
      const counted = countEarlierRefund(sources[0]?.orderId ?? "", actor.id);
      return `${formatNaira(counted)} that you refunded earlier now counts`;
    });
  }

  return handleForm(form, refundSchema, async (typed) => {
    const { intent, lines, extra, byHand, asCredit, ...terms } = typed;
    const part = { all: undefined, part: { lines, extra }, excess: "due" as const }[intent];
    const named = asCredit ? "credit" : byHand ? "hand" : askedWay(request);
    const refund = REFUND[named ?? usualWay(sources)];
    try {
      return await report(back, await refund({ ...scope, ...terms, part, actorId: actor.id }));
    } catch (error) {
      return leaveOnConflict(error, back);
    }
  });
}
