import { customerRow } from "~/domain/customers/records";
import { searchCustomers } from "~/domain/customers/search";
import { customerOf, type EntryTerms } from "~/domain/orders/placing/entry-terms";
import { toKnownCustomer } from "~/domain/orders/placing/reorder";
import { CONTACT_KINDS } from "~/lib/customers/contacts";
import type { CustomerChoice } from "~/lib/orders/entry";
import { placeFields } from "~/lib/schemas/order-entry";
import { notingRefusal } from "./live-screen";

const FOUND_CUSTOMERS = 5;
const FILLED_IN = ["name", ...CONTACT_KINDS] as const;
const THEIRS = ["customer", "credit", ...FILLED_IN, ...Object.keys(placeFields)];

function customerWithId(typed: string | null) {
  const id = Number(typed);
  return Number.isSafeInteger(id)
    ? notingRefusal({}, () => toKnownCustomer(customerRow(id)))
    : null;
}

/**
 * Fills in a customer who has just been picked, or whom a link named, and answers with them.
 * Picking no one empties all that was the last one's.
 */
export function applyCustomerPick(params: URLSearchParams) {
  const linked = params.has("formId") ? null : params.get("customer");
  const picked = params.get("pickCustomer") ?? linked;
  if (picked === null) {
    // Their record may have been merged into another since.
    if (!customerWithId(params.get("customer"))) params.delete("customer");
    return null;
  }

  if (params.get("customer")) for (const name of THEIRS) params.delete(name);
  const customer = customerWithId(picked);
  if (!customer) return null;
  for (const name of FILLED_IN) params.set(name, customer[name] ?? "");
  params.set("customer", String(customer.id));
  params.delete("who");
  return customer;
}

export function customerChoice(params: URLSearchParams, terms: EntryTerms): CustomerChoice {
  const record = customerOf(terms);
  const isPicked = terms.customerId !== undefined;
  const who = isPicked ? "" : params.get("who")?.trim();
  return {
    known: record ? toKnownCustomer(record) : null,
    isPicked,
    found: who ? searchCustomers(who, FOUND_CUSTOMERS) : null,
  };
}
