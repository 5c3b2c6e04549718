import { json } from "@remix-run/node";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { previewCheckout } from "~/domain/orders/placing/preview";
import { getSettings } from "~/domain/settings";
import { termsFrom } from "~/lib/buying/checkout";
import { isGuest, type Customer } from "~/lib/buying/customer";
import type { Kobo } from "~/lib/money";
import { checkoutSchema } from "~/lib/schemas/checkout";
import { handleForm } from "../forms";
import { seeOther } from "../responses";

/**
 * Without JavaScript the summary cannot follow the form, so the total moves with the buyer's own
 * choices, and the next step shows it. Only a change on the shop's side needs pointing out.
 */
function outdatedTotal(customer: Customer, form: FormData, shownTotal: Kobo | undefined) {
  const shownFor = termsFrom(new URLSearchParams(String(form.get("shownFor") ?? "")));
  return previewCheckout(customer, shownFor).totals.total === shownTotal ? undefined : shownTotal;
}

/** Goes on to payment, or back to the form with what was typed and a summary that matches it. */
export async function handleCheckoutForm(
  customer: Customer,
  form: FormData,
  from: string | undefined,
): Promise<Response> {
  const preview = () => previewCheckout(customer, termsFrom(form));
  if (form.get("intent") === "preview") {
    return json({ result: { initialValue: Object.fromEntries(form) }, preview: preview() });
  }

  // An account's email is its own, whatever the form says.
  if (!isGuest(customer)) form.set("email", customer.email);
  const schema = checkoutSchema(getSettings("checkout"));
  const answer = await handleForm(form, schema, (typed) => {
    const { email, code, pickupId, shownTotal, ...address } = typed;
    const id = openCheckout({
      customer: isGuest(customer) ? { ...customer, email } : customer,
      address,
      code,
      pickupId,
      shownTotal: outdatedTotal(customer, form, shownTotal),
      from,
    });
    return seeOther(`/checkout/${id}`);
  });
  if (answer.status === 303) return answer;
  return json({ ...(await answer.json()), preview: preview() }, answer.status);
}
