import { addressesOf } from "~/domain/customers/history";
import { checkedContactsOf, findCustomerRow, type CustomerRow } from "~/domain/customers/records";
import type { ContactKind } from "~/lib/customers/contacts";
import { formatDay } from "~/lib/dates";
import type { ImportField } from "~/lib/importing/fields";
import { CUSTOMER_FIELDS as FIELDS, FIGURE_HEADINGS } from "~/lib/importing/people-fields";
import { KOBO_PER_NAIRA } from "~/lib/money";
import { csvPieces, type Cell } from "./csv";
import { writeGuarded, writeProse } from "./importing/cells/text";

const COLUMNS = [
  "customerName",
  "phone",
  "email",
  "instagram",
  "street",
  "landmark",
  "city",
  "state",
  "country",
  "tags",
  "note",
  "consent",
  "consentDate",
] satisfies ImportField[];
const HEADINGS = [...COLUMNS.map((field) => FIELDS[field]), ...FIGURE_HEADINGS];

const prose = (text = "") => writeGuarded(writeProse(text));
const day = (time: number | null) => (time === null ? null : formatDay(time));

/** Unchecked contacts are left out, since importing them would check them. */
function cellsOf(record: CustomerRow): Cell[] {
  const contacts = checkedContactsOf(record.id);
  const all = (kind: ContactKind) =>
    contacts.flatMap((one) => (one.kind === kind ? one.value : [])).join(", ");
  const [at] = addressesOf(record);
  const details = {
    customerName: prose(record.name),
    phone: all("phone"),
    email: all("email"),
    instagram: all("handle"),
    street: prose(at?.address),
    landmark: prose(at?.landmark),
    city: prose(at?.city),
    state: prose(at?.state),
    country: prose(at?.country),
    tags: prose(record.tags.join(", ")),
    note: prose(record.note),
    consent: record.consentAt === null ? "No" : "Yes",
    consentDate: day(record.consentAt),
  };
  return [
    ...COLUMNS.map((field) => details[field]),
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
