import { json } from "@remix-run/node";
import type { z } from "zod";
import { findCartRow } from "~/domain/cart/carts";
import { saveCheckoutDraft } from "~/domain/cart/checkout-draft";
import { openCheckout, type CheckoutRequest } from "~/domain/orders/placing/checkout";
import { lastDetails, previewCheckout } from "~/domain/orders/placing/preview";
import { getSettings } from "~/domain/settings";
import {
  CHECKOUT_FIELDS,
  LONGEST_NOTE,
  termsFrom,
  TOTAL_ID,
  type CheckoutDraft,
  type Preview,
} from "~/lib/buying/checkout";
import { cartOwnerOf, isGuest, type Customer } from "~/lib/buying/customer";
import type { Kobo } from "~/lib/money";
import { checkoutSchema } from "~/lib/schemas/checkout";
import { inNextCommit } from "~/workflows/commit";
import { handleForm } from "../forms";
import { seeOther } from "../responses";
import { readPlace } from "./address-form";

/**
 * Without JavaScript the summary cannot follow the form, so the total moves with the buyer's own
 * choices, and the next step shows it. Only a change on the shop's side needs pointing out.
 */
function outdatedTotal(customer: Customer, form: FormData, shownTotal: Kobo | undefined) {
  const shownFor = termsFrom(new URLSearchParams(String(form.get("shownFor") ?? "")));
  return previewCheckout(customer, shownFor).totals.total === shownTotal ? undefined : shownTotal;
}

/** A form's own fields, cut short where they are far longer than any that would be accepted. */
function draftOf(form: FormData): CheckoutDraft {
  const draft: CheckoutDraft = {};
  for (const name of CHECKOUT_FIELDS) {
    if (form.has(name)) draft[name] = String(form.get(name)).slice(0, 2 * LONGEST_NOTE);
  }
  const { state, city, code } = termsFrom(form);
  return { ...draft, state, city, code };
}

/** Keeps a form that is not finished, and answers with its summary. */
export function keepCheckoutForm(customer: Customer, form: FormData): Preview {
  saveCheckoutDraft(cartOwnerOf(customer), draftOf(form));
  return previewCheckout(customer, termsFrom(form));
}

/** The form as the customer left it, or else with the details of their last order. */
export function openCheckoutForm(customer: Customer) {
  const { checkoutDraft: draft, linkCode } = findCartRow(cartOwnerOf(customer)) ?? {};
  const last = draft ? undefined : lastDetails(customer);
  const values: CheckoutDraft = { country: "Nigeria", ...(draft ?? last) };
  if (!isGuest(customer)) values.email = customer.email;

  const terms = termsFrom(new Map(Object.entries(values)));
  const preview = previewCheckout(customer, {
    ...terms,
    code: terms.code ?? linkCode ?? undefined,
  });
  // A code that she never typed is left out where it does not apply, and does not block the form.
  if (!terms.code && preview.codeProblem)
    preview.codeProblem = `${linkCode}: ${preview.codeProblem}`;
  values.code ??= preview.terms.code;
  return { values, isFromLastOrder: last !== undefined, preview };
}

/** Goes on to payment, or back to the form with what was typed and a summary that matches it. */
export async function handleCheckoutForm(
  customer: Customer,
  form: FormData,
  visit: Pick<CheckoutRequest, "from" | "source">,
): Promise<Response> {
  // An account's email is its own, whatever the form says.
  if (!isGuest(customer)) form.set("email", customer.email);
  const refusals = readPlace(form);
  const preview = keepCheckoutForm(customer, form);

  // A redirect, so that Back can return to the page without sending the form again.
  if (form.get("intent") === "update") return seeOther(`/checkout#${TOTAL_ID}`);
  if (form.get("intent") === "preview") {
    return json({ result: { initialValue: Object.fromEntries(form) }, preview });
  }

  const schema = checkoutSchema(getSettings("checkout"));
  async function open(typed: z.output<typeof schema>) {
    const { email, code, pickupId, note, marketingConsent, shownTotal, ...address } = typed;
    const id = await inNextCommit(() =>
      openCheckout({
        customer: isGuest(customer) ? { ...customer, email } : customer,
        address,
        code,
        pickupId,
        note,
        marketingConsent,
        shownTotal: outdatedTotal(customer, form, shownTotal),
        ...visit,
      }),
    );
    return seeOther(`/checkout/${id}`);
  }
  const answer = await handleForm(form, schema, open, refusals);
  if (answer.status === 303) return answer;
  return json({ ...(await answer.json()), preview }, answer.status);
}
