import type { Address } from "~/lib/buying/address";
import { isAbroad, stateNamed, STATES } from "~/lib/buying/nigeria";
import { isSameContact, type ContactKind, type ContactValue } from "~/lib/customers/contacts";
import { LONGEST_NAME } from "~/lib/customers/customer";
import type { ImportField } from "~/lib/importing/fields";
import type { IncomingPerson } from "~/lib/importing/incoming-people";
import { email, handle, phone } from "~/lib/schemas/fields";
import type { Cells } from "../cells/cells";
import { readCode } from "../cells/text";

const MOST_IN_A_CELL = 10;
const CUT_SHORT = /^\d([.,]\d+)?E\+?\d+$/i;

const CHECKS = { phone, email, handle };

const COLUMNS: [ImportField, ContactKind][] = [
  ["phone", "phone"],
  ["addressPhone", "phone"],
  ["email", "email"],
  ["instagram", "handle"],
];

/** A spreadsheet drops the + of a number from abroad, and may add decimals. */
const spellingsOf = (typed: string, kind: ContactKind) =>
  kind === "phone" ? [typed.replace(/[.,]0+$/, ""), `+${typed}`] : [typed];

function contactsAt(cells: Cells, field: ImportField, kind: ContactKind): ContactValue[] {
  const cell = readCode(cells.raw(field));
  if (CUT_SHORT.test(cell)) {
    return cells.warn(field, "was cut short by a spreadsheet, and is left out") ?? [];
  }
  const parting = kind === "handle" ? /[,;\n]/ : /[,;/\n](?!0+$)/;
  const values = cell.split(parting, MOST_IN_A_CELL).flatMap((one) => one.trim() || []);
  return values.flatMap((typed) => {
    const readings = spellingsOf(typed, kind).map((one) => CHECKS[kind].safeParse(one).data);
    const value = readings.find(Boolean);
    return value ? { kind, value } : (cells.warn(field, "cannot be read, and is left out") ?? []);
  });
}

/** Shopify gives a state's two-letter code, which but for these is how its name begins. */
const ODD_CODES: Record<string, string> = {
  BY: "Bayelsa",
  KD: "Kaduna",
  KN: "Kano",
  KT: "Katsina",
};

function stateIn(cell: string): string | undefined {
  if (!/^[A-Z]{2}$/.test(cell)) return stateNamed(cell);
  return ODD_CODES[cell] ?? STATES.find((state) => state.toUpperCase().startsWith(cell));
}

function addressIn(cells: Cells, name: string, contacts: ContactValue[]): Address | undefined {
  const text = (field: ImportField) => cells.text(field)?.slice(0, 200);
  const address = [text("street"), text("street2")].filter(Boolean).join(", ");
  if (!address) return undefined;

  const [firstName = "", ...others] = name.split(" ");
  const country = text("country")?.replace(/^(NG|NGA)$/i, "Nigeria") ?? "Nigeria";
  return {
    firstName,
    lastName: others.join(" "),
    address,
    landmark: text("landmark"),
    city: text("city") ?? "",
    state: isAbroad({ country }) ? undefined : stateIn(text("state") ?? ""),
    postalCode: readCode(cells.raw("postalCode")).slice(0, 20) || undefined,
    country,
    phone: contacts.find(({ kind }) => kind === "phone")?.value ?? "",
  };
}

/** Someone who cannot be reached cannot be told from a namesake, so their row is refused. */
export function readPerson(cells: Cells): IncomingPerson {
  const parts = [cells.text("firstName", 100), cells.text("lastName", 100)];
  const name = cells.text("customerName", LONGEST_NAME) ?? parts.filter(Boolean).join(" ");
  const contacts = COLUMNS.flatMap(([field, kind]) => contactsAt(cells, field, kind)).filter(
    (contact, at, all) => all.findIndex((one) => isSameContact(one, contact)) === at,
  );
  if (contacts.length === 0) {
    const message = `${name || "This row"} has no phone, email or Instagram handle`;
    cells.findings.errors.push({ line: cells.row.line, message });
  }
  return { name, contacts, address: addressIn(cells, name, contacts) };
}

/** A comma that was not quoted moves every later cell, and could give one person another's consent. */
export function refuseIfSlipped({ layout, row, findings }: Cells): void {
  if (!layout.cellsCanSlip || !row.cells.slice(layout.headings.length).some(Boolean)) return;
  const message =
    "This row has more cells than there are headings. Put quotes around any text with a comma.";
  findings.errors.push({ line: row.line, message });
}
