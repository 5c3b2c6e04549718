import {
  deliveryChoices,
  stateNeeded,
  whyUndeliverable,
  type Destination,
} from "~/domain/pricing/delivery";
import { getSettings, hasShortCheckout } from "~/domain/settings";
import { pickedArea, termsFrom, type AddressForm } from "~/lib/buying/checkout";
import { isAbroad } from "~/lib/buying/nigeria";
import { Refusal } from "~/lib/refusal";

/** How customers are asked for an address. */
export function addressForm(): AddressForm {
  const { postalCodeRequired } = getSettings("checkout");
  const { areas, servesAbroad } = deliveryChoices();
  return { layout: hasShortCheckout() ? "short" : "full", postalCodeRequired, areas, servesAbroad };
}

/** A slip in typing "Nigeria" must not cost the fee for abroad. */
function stateAbroad(place: Destination): Refusal | undefined {
  if (!place.state || place.pickupId !== undefined || !isAbroad(place)) return undefined;
  const message = `${place.state} is in Nigeria. Correct the country or, for an address abroad, choose no state.`;
  return new Refusal(message, { field: "country" });
}

/** Makes the short form's fields into the full one's, and answers with what is wrong with the place. */
export function readPlace(form: FormData): Refusal[] {
  const area = pickedArea(form.get("state"));
  if (area) {
    form.set("state", area.state);
    form.set("city", area.name);
  }

  const terms = termsFrom(form);
  if (!form.has("country") && hasShortCheckout()) {
    form.set("country", "Nigeria");
    // The country was not asked for, so only the state can show that the address is in it.
    if (!terms.state && !terms.pickupId) return [stateNeeded()];
  }
  const refusal = whyUndeliverable(terms) ?? stateAbroad(terms);
  return refusal ? [refusal] : [];
}
