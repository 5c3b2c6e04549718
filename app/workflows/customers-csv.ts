import { addressesOf } from "~/domain/customers/history";
import { checkedContactsOf, findCustomerRow, type CustomerRow } from "~/domain/customers/records";
import type { ContactKind } from "~/lib/customers/contacts";
import { formatDay } from "~/lib/dates";
import { CUSTOMER_FIELDS as FIELDS, FIGURE_HEADINGS } from "~/lib/importing/people-fields";
import { KOBO_PER_NAIRA } from "~/lib/money";
import { csvPieces, type Cell } from "./csv";
import { writeGuarded, writeProse } from "./importing/cells/text";

const HEADINGS = [
  ...[FIELDS.customerName, FIELDS.phone, FIELDS.email, FIELDS.instagram],
  ...[FIELDS.street, FIELDS.landmark, FIELDS.city, FIELDS.state, FIELDS.country],
  ...[FIELDS.tags, FIELDS.note, FIELDS.consent, FIELDS.consentDate],
  ...FIGURE_HEADINGS,
];

const prose = (text = "") => writeGuarded(writeProse(text));
const day = (time: number | null) => (time === null ? null : formatDay(time));

/** Unchecked contacts are left out, since importing them would check them. */
function cellsOf(record: CustomerRow): Cell[] {
  const contacts = checkedContactsOf(record.id);
  const all = (kind: ContactKind) =>
    contacts.flatMap((one) => (one.kind === kind ? one.value : [])).join(", ");
  const [at] = addressesOf(record);
  return [
    ...[prose(record.name), all("phone"), all("email"), all("handle")],
    ...[at?.address, at?.landmark, at?.city, at?.state, at?.country].map(prose),
    ...[record.tags.join(", "), record.note].map(prose),
    record.consentAt === null ? "No" : "Yes",
    day(record.consentAt),
    record.orderCount,
    ...[record.spend, record.owing, record.storeCredit].map((kobo) => kobo / KOBO_PER_NAIRA),
    day(record.lastOrderAt),
    record.refusedParcels,
  ];
}

/** One who is merged or erased while the file is being written is left out. */
function* recordsOf(ids: number[]) {
  for (const id of ids) {
    const record = findCustomerRow(id);
    if (record) yield record;
  }
}

export const customersCsv = (ids: number[]) => csvPieces(HEADINGS, recordsOf(ids), cellsOf);
