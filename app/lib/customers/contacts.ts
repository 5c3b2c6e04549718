export const CONTACT_KINDS = ["email", "handle", "phone"] as const;

export type ContactKind = (typeof CONTACT_KINDS)[number];

/** What an order, a form or a file says of a person. The name is empty if it gives none. */
export type Person = { name: string } & Partial<Record<ContactKind, string | null>>;

const WALK_IN = "Walk-in customer";

/** What to call someone in the back office, whether or not they gave a name. */
export function labelOf({ name, phone, handle, email }: Person): string {
  return name || (phone ?? (handle ? `@${handle}` : email) ?? WALK_IN);
}

/** The name on an order, unless that only stands in for one. */
export function nameOn(order: Omit<Person, "name"> & { customerName: string }): string {
  const { customerName, handle, email } = order;
  // Release 1 put "Customer" on an address that came with no name.
  const standIns = [WALK_IN, "Customer", `@${handle}`, email];
  return standIns.includes(customerName) || /^\+\d+$/.test(customerName) ? "" : customerName;
}

export function personOn(order: Omit<Person, "name"> & { customerName: string }): Person {
  return { name: nameOn(order), email: order.email, handle: order.handle, phone: order.phone };
}

export interface ContactValue {
  kind: ContactKind;
  value: string;
}

export const contactsIn = (person: Person): ContactValue[] =>
  CONTACT_KINDS.flatMap((kind) => (person[kind] ? { kind, value: person[kind] } : []));

export const isSameContact = (one: ContactValue, other: ContactValue) =>
  one.kind === other.kind && one.value === other.value;

export const showContact = ({ kind, value }: ContactValue) =>
  kind === "handle" ? `@${value}` : value;

/** "Hello Ada", or "Hello" alone for someone whose name the shop does not have. */
export function greeting(customerName: string): string {
  const isStandIn = customerName.includes("@") || !nameOn({ customerName });
  return isStandIn ? "Hello" : `Hello ${customerName}`;
}
