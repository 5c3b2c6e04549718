import { and, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { pastOrders } from "~/db/schema";
import { inserter } from "~/db/statements";
import { isSameContact } from "~/lib/customers/contacts";
import { LONGEST_NOTE, MOST_TAGS } from "~/lib/customers/customer";
import { startOfDay } from "~/lib/dates";
import type {
  IncomingCustomer,
  IncomingPastOrder,
  IncomingPerson,
} from "~/lib/importing/incoming-people";
import { OUTCOMES_LISTED, type ImportReport } from "~/lib/importing/report";
import { spacedWords } from "../catalogue/word-search";
import { giveConsent } from "../customers/consent";
import { addCheckedContact } from "../customers/filing";
import { placeOf } from "../customers/history";
import { findSamePerson } from "../customers/matching";
import { addCustomer, contactsOf, customerRow, updateCustomer } from "../customers/records";
import { ordersNumbered } from "../orders/records";

// A file only adds to a record. It never takes away or overwrites what staff have typed.

const MOST_ADDRESSES = 20;

const addPastOrder = inserter(pastOrders);

function knownAs({ name, contacts }: IncomingPerson) {
  return contacts.map(({ kind, value }) => findSamePerson({ name, [kind]: value })).find(Boolean);
}

function keepPerson(person: IncomingPerson, createdAt?: number) {
  const record =
    knownAs(person) ?? customerRow(addCustomer({ name: person.name, isEntered: true, createdAt }));
  const had = contactsOf(record.id);
  for (const contact of person.contacts) {
    const isHad = had.some((one) => isSameContact(one, contact) && !one.isUnchecked);
    if (!isHad) addCheckedContact({ customerId: record.id, ...contact });
  }
  const name = record.name || person.name;
  if (name !== record.name || !record.isEntered)
    updateCustomer(record.id, { name, isEntered: true });
  return record;
}

function keepCustomer({ person, tags, note, consent }: IncomingCustomer): void {
  const record = keepPerson(person);
  const { address } = person;
  const isNewPlace = address && !record.addresses.some((one) => placeOf(one) === placeOf(address));
  const notes = record.note.includes(note) ? [record.note] : [record.note, note];
  updateCustomer(record.id, {
    tags: [...new Set([...record.tags, ...tags])].slice(0, MOST_TAGS),
    note: notes.filter(Boolean).join("\n").slice(0, LONGEST_NOTE),
    addresses: [...record.addresses, ...(isNewPlace ? [address] : [])].slice(0, MOST_ADDRESSES),
  });
  if (consent && !record.hasOptedOut) giveConsent(record.id, consent.at);
}

const isOrder = ({ number, placedAt }: IncomingPastOrder) =>
  and(eq(pastOrders.number, number), eq(pastOrders.placedAt, placedAt));

/** Whether the order has been imported before. One of another customer is not overwritten. */
function isImported(order: IncomingPastOrder): boolean {
  const stored = db.select().from(pastOrders).where(isOrder(order)).get();
  if (stored && order.errors.length === 0 && stored.customerId !== knownAs(order.person)?.id) {
    const message = `#${order.number} of that day was imported before, for another customer`;
    order.errors.push({ line: order.line, message });
  }
  return stored !== undefined;
}

function keepPastOrder(order: IncomingPastOrder, isKnown: boolean): void {
  const { person, number, placedAt, isCancelled, total, spend } = order;
  const figures = {
    isCancelled,
    total,
    spend,
    lines: order.lines.map(({ brand, ...line }) => line),
    words: spacedWords(order.lines.flatMap(({ name, sku, brand }) => [name, sku, brand]).join(" ")),
  };
  if (isKnown) return void db.update(pastOrders).set(figures).where(isOrder(order)).run();
  const customerId = keepPerson(person, placedAt).id;
  addPastOrder({ ...figures, customerId, number, placedAt, address: person.address });
}

function refuseOwnOrder({ number, placedAt, line, errors }: IncomingPastOrder): void {
  const [own] = ordersNumbered(number);
  if (!own?.placedAt || startOfDay(own.placedAt) !== placedAt) return;
  errors.push({ line, message: `#${number} is one of this shop's own orders` });
}

type Entry = IncomingCustomer | IncomingPastOrder;

function tally(report: ImportReport, entry: Entry, name: string, isKnown: boolean): boolean {
  const { line, errors, warnings } = entry;
  const isSkipped = errors.length > 0;
  const action = isKnown ? "update" : "create";
  if (report.products.length < OUTCOMES_LISTED) {
    report.products.push({ line, name: name || "No name", action: isSkipped ? "skip" : action });
  }
  report.errors.push(...errors);
  report.warnings.push(...warnings);
  if (isSkipped) report.skipped += 1;
  else report[isKnown ? "updated" : "created"] += 1;
  return !isSkipped;
}

/** Adds each to the report and, unless this is a preview, to the shop. */
export function takeCustomers(entries: IncomingCustomer[], report: ImportReport, saves: boolean) {
  for (const entry of entries) {
    const known = knownAs(entry.person);
    if (entry.saysNo && known?.consentAt) {
      const message =
        "This row says No to marketing, but the customer's earlier Yes stays. Untick it on their record if they have changed their mind.";
      entry.warnings.push({ line: entry.line, message });
    }
    const isKnown = known !== undefined || (!saves && entry.isRepeat);
    if (tally(report, entry, entry.person.name, isKnown) && saves) keepCustomer(entry);
  }
}

export function takePastOrders(entries: IncomingPastOrder[], report: ImportReport, saves: boolean) {
  for (const entry of entries) {
    refuseOwnOrder(entry);
    const isKnown = isImported(entry);
    const name = `#${entry.number} ${entry.person.name}`;
    if (tally(report, entry, name, isKnown) && saves) keepPastOrder(entry, isKnown);
  }
}
