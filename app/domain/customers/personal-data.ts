import { and, eq, inArray, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderEvents, outbox } from "~/db/schema";
import { MAIL_NAMES } from "~/lib/mail";
import { isNote } from "../orders/records";
import { toOrder } from "../orders/view";
import { bankCreditsPaying } from "../payments/statement/records";
import { alertsOf } from "../stock/alerts";
import { isAmong } from "../text-search";
import { findUser } from "../users/directory";
import { iso, orderData, personalData } from "../users/personal-data";
import { findSubscriber } from "../users/subscribers";
import { addressesOf, orderRowsOf, pastOrderRowsOf } from "./history";
import { checkedEmailsOf, contactsOf, type CustomerRow } from "./records";
import { storeCreditOf } from "./store-credit";

function notesOn(orderId: string) {
  return db
    .select()
    .from(orderEvents)
    .where(and(eq(orderEvents.orderId, orderId), isNote))
    .all()
    .map(({ message, createdAt }) => ({ date: iso(createdAt), message }));
}

function mailTo(emails: string[]) {
  const theirs = db.select().from(outbox).where(inArray(outbox.recipient, emails)).all();
  return theirs.map(({ recipient, topic, createdAt }) => ({
    to: recipient,
    about: MAIL_NAMES[topic.kind],
    date: iso(createdAt),
  }));
}

function lettersTo(customerId: number, emails: string[]) {
  const theirs = db.all<{ subject: string; way: string; at: number | null }>(sql`
    SELECT subject, 'email' AS way, tried_at AS at FROM subscribers
    JOIN letter_mails ON subscriber_id = subscribers.id JOIN letters ON letters.id = letter_id
    WHERE ${isAmong(sql`email`, emails)}
    UNION ALL
    SELECT subject, 'WhatsApp', letter_chats.created_at FROM letter_chats
    JOIN letters ON letters.id = letter_id WHERE customer_id = ${customerId} AND NOT is_skipped`);
  return theirs.map(({ at, ...letter }) => ({ ...letter, date: iso(at) }));
}

/** All that the shop keeps about a customer, staff's notes too. It is for the owner to hand over. */
export function customerData(record: CustomerRow) {
  const { id, name, tags, discountPercent, daysToPay, spend, owing, refusedParcels } = record;
  const emails = checkedEmailsOf(id);
  const login = record.userId === null ? undefined : findUser(record.userId);
  return {
    note: "Amounts are in kobo, 100 to the Naira.",
    customer: {
      name,
      contacts: contactsOf(id).map(({ customerId, ...contact }) => contact),
      addresses: addressesOf(record),
      note: record.note,
      tags,
      consentAt: iso(record.consentAt),
      discountPercent,
      daysToPay,
      spend,
      owing,
      refusedParcels,
      createdAt: iso(record.createdAt),
    },
    orders: orderRowsOf(id).map((order) => ({
      ...orderData(toOrder(order)),
      name: order.customerName,
      phone: order.phone,
      handle: order.handle,
      source: order.source,
      sender: order.claimedBy,
      bankCredits: bankCreditsPaying(order.id).map(({ amount, sender, narration }) => ({
        amount,
        sender,
        narration,
      })),
      staffNotes: notesOn(order.id),
    })),
    pastOrders: pastOrderRowsOf(id).map(({ id, customerId, words, placedAt, ...order }) => ({
      date: iso(placedAt),
      ...order,
    })),
    storeCredit: storeCreditOf(id).map(({ change, reason, order, createdAt }) => ({
      date: iso(createdAt),
      change,
      reason,
      order: order?.number ?? null,
    })),
    newsletter: emails.map((email) => ({
      email,
      subscribedAt: iso(findSubscriber({ email })?.createdAt),
    })),
    stockAlerts: emails
      .flatMap(alertsOf)
      .map(({ product, createdAt }) => ({ product, date: iso(createdAt) })),
    mail: mailTo(emails),
    letters: lettersTo(id, emails),
    login: login ? personalData(login) : null,
  };
}
