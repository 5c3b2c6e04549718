import { json } from "@remix-run/node";
import { openCheckout } from "~/domain/orders/checkout";
import { previewCheckout } from "~/domain/orders/preview";
import { getSettings } from "~/domain/settings";
import type { User } from "~/lib/accounts";
import { termsFrom } from "~/lib/checkout";
import type { Kobo } from "~/lib/money";
import { checkoutSchema } from "~/lib/schemas/checkout";
import { handleForm } from "./forms";
import { seeOther } from "./responses";

/**
 * Without JavaScript the summary cannot follow the form, so the total moves with the buyer's own
 * choices, and the next step shows it. Only a change on the shop's side needs pointing out.
 */
function outdatedTotal(buyer: User, form: FormData, shownTotal: Kobo | undefined) {
  const shownFor = termsFrom(new URLSearchParams(String(form.get("shownFor") ?? "")));
  return previewCheckout(buyer, shownFor).totals.total === shownTotal ? undefined : shownTotal;
}

/** Goes on to payment, or back to the form with what was typed and a summary that matches it. */
export async function handleCheckoutForm(buyer: User, form: FormData): Promise<Response> {
  const preview = () => previewCheckout(buyer, termsFrom(form));
  if (form.get("intent") === "preview") {
    return json({ result: { initialValue: Object.fromEntries(form) }, preview: preview() });
  }

  const schema = checkoutSchema(getSettings("checkout"));
  const answer = await handleForm(form, schema, ({ code, pickupId, shownTotal, ...address }) => {
    const terms = { code, pickupId, shownTotal: outdatedTotal(buyer, form, shownTotal) };
    return seeOther(`/checkout/${openCheckout({ buyer, address, ...terms })}`);
  });
  if (answer.status === 303) return answer;
  return json({ ...(await answer.json()), preview: preview() }, answer.status);
}
