import { z } from "zod";
import { LONGEST_NOTE } from "../buying/checkout";
import { stateNamed, STATES } from "../buying/nigeria";
import type { Settings } from "../settings";
import { email, phone, text } from "./fields";

const state = z.preprocess(
  (typed) => (typeof typed === "string" ? (stateNamed(typed) ?? typed) : typed),
  z.enum(STATES, "Choose a state from the list"),
);

export const PLACE = {
  address: text("Address"),
  landmark: text("Landmark", 120).optional(),
  city: text("City", 80),
};

const withPostalCode = z.object({
  firstName: text("First name", 60),
  lastName: text("Last name", 60),
  ...PLACE,
  state: state.optional(),
  postalCode: text("Postal code", 20),
  country: text("Country", 60),
  phone,
});

const postalCodeOptional = withPostalCode.partial({ postalCode: true });

export function addressSchema({ postalCodeRequired }: { postalCodeRequired: boolean }) {
  return postalCodeRequired ? withPostalCode : postalCodeOptional;
}

/** Staff correct an order with no more than entering one asks for. A chat seldom gives the rest. */
export const staffAddressSchema = postalCodeOptional.extend({
  firstName: withPostalCode.shape.firstName.default(""),
  lastName: withPostalCode.shape.lastName.default(""),
  phone: phone.default(""),
});

export function checkoutSchema(settings: Settings["checkout"]) {
  return addressSchema(settings).extend({
    email,
    code: text("Discount code", 40).optional(),
    pickupId: z.number("Choose delivery or a pickup point").optional(),
    note: text("Note", LONGEST_NOTE).optional(),
    marketingConsent: z.boolean().optional(),
    /** Never charged: it only lets the shop point out a price that has changed. */
    shownTotal: z.number().optional(),
  });
}
