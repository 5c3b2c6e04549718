import { eq, sql } from "drizzle-orm";
import { db, rehearse, transaction } from "~/db/connection";
import { orders, pastOrders, storeCredit } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { isSameContact } from "~/lib/customers/contacts";
import { describeTerms, type CustomerDetail } from "~/lib/customers/customer";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { withdrawConsent } from "./consent";
import { toCustomerDetail } from "./detail";
import { addCheckedContact } from "./filing";
import { namesAgree } from "./matching";
import {
  addContact,
  auditCustomer,
  contactsOf,
  customerRow,
  deleteCustomer,
  findCustomerRow,
  updateCustomer,
  type CustomerRow,
} from "./records";

/** Where the two differ, `kept` wins. Only a "no" to news and offers wins from either side. */
function combined(kept: CustomerRow, other: CustomerRow) {
  const consents = [kept, other].flatMap(({ consentAt }) => consentAt ?? []);
  const otherName = namesAgree(kept.name, other.name) ? "" : `Also known as ${other.name}.`;
  return {
    name: kept.name || other.name,
    note: [...new Set([kept.note, other.note, otherName])].filter(Boolean).join("\n\n"),
    tags: [...new Set([...kept.tags, ...other.tags])],
    addresses: [...kept.addresses, ...other.addresses],
    consentAt: consents.length > 0 ? Math.min(...consents) : null,
    hasOptedOut: kept.hasOptedOut || other.hasOptedOut,
    discountPercent: kept.discountPercent ?? other.discountPercent,
    daysToPay: kept.daysToPay ?? other.daysToPay,
    userId: kept.userId ?? other.userId,
    isEntered: kept.isEntered || other.isEntered,
    createdAt: Math.min(kept.createdAt, other.createdAt),
    // The ledger's rows only change hands, which no trigger counts.
    storeCredit: kept.storeCredit + other.storeCredit,
  };
}

function moveContacts(customerId: number, from: number): void {
  const known = contactsOf(customerId);
  for (const contact of contactsOf(from)) {
    const moved = { ...contact, customerId };
    if (!contact.isUnchecked) addCheckedContact(moved);
    else if (!known.some((one) => isSameContact(one, contact))) addContact(moved);
  }
}

/** Makes one record of two, under the first one's id. Sent again, it finds nothing left to do. */
export function mergeCustomers(id: number, otherId: number, actorId: ActorId): void {
  transaction(() => {
    const [kept, other] = [customerRow(id), findCustomerRow(otherId)];
    if (!other) return;
    if (id === otherId) throw new Refusal("Choose another customer to merge with this one");
    if (kept.userId !== null && other.userId !== null) {
      throw new Refusal("Each of the two has a login. Unjoin one of them first.", {
        kind: "conflict",
      });
    }

    for (const table of [orders, pastOrders, storeCredit]) {
      db.update(table).set({ customerId: id }).where(eq(table.customerId, otherId)).run();
    }
    db.run(
      sql`UPDATE OR IGNORE letter_chats SET customer_id = ${id} WHERE customer_id = ${otherId}`,
    );
    moveContacts(id, otherId);
    deleteCustomer(otherId);
    const merged = combined(kept, other);
    updateCustomer(id, merged);
    if (merged.hasOptedOut) withdrawConsent(id);

    const credit = `${formatNaira(other.storeCredit)} of store credit`;
    auditCustomer(
      id,
      `took in customer ${otherId} with ${credit}, and has ${describeTerms(merged)}`,
      actorId,
    );
  });
}

export function previewMerge(id: number, otherId: number, actorId: ActorId): CustomerDetail {
  return rehearse(() => {
    mergeCustomers(id, otherId, actorId);
    return toCustomerDetail(customerRow(id));
  });
}
