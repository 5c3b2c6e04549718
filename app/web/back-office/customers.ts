import type { LoaderFunctionArgs } from "@remix-run/node";
import type { z } from "zod";
import {
  addContacts,
  changeDetails,
  confirmContact,
  joinLogin,
  removeContact,
  setTerms,
  unjoinLogin,
} from "~/domain/customers/changes";
import { customerRow, findCustomerRow, type CustomerRow } from "~/domain/customers/records";
import { payOutStoreCredit } from "~/domain/customers/store-credit";
import { formatNaira } from "~/lib/money";
import type { Permission } from "~/lib/permissions";
import {
  contactSchema,
  detailsSchema,
  joinSchema,
  payBackSchema,
  personSchema,
  termsSchema,
  unjoinSchema,
} from "~/lib/schemas/customers";
import { handleForm, parseOrRefuse, readForm } from "../forms";
import { requirePermission } from "../guards";
import { actThenReturn, redirectWithNotice } from "../notices";
import { found } from "../responses";
import { clashAt, compare, marksOf, type Readings } from "../stale-forms";

export const customerPath = (id: number) => `/admin/customers/${id}`;

export const customerIdIn = ({ params }: LoaderFunctionArgs) => Number(params.id) || 0;

/** Guards a route under /admin/customers/:id. */
export async function requireRecord(args: LoaderFunctionArgs, permission: Permission) {
  const user = await requirePermission(args.request, permission);
  const message = "This customer has been merged with another, or erased";
  return { user, record: found(findCustomerRow(customerIdIn(args)), message) };
}

const detailsOf = ({ name, tags, note, consentAt }: CustomerRow) => ({
  name,
  tags: tags.join(", "),
  note,
  hasConsent: consentAt === null ? "" : "on",
});

const termsOf = ({ discountPercent, daysToPay }: CustomerRow) => ({
  discountPercent: String(discountPercent ?? ""),
  daysToPay: String(daysToPay ?? ""),
});

const withMarks = (values: Readings): Readings => ({ ...values, opened: marksOf(values) });

/** What the page's two edit forms open with. */
export const formValuesOf = (record: CustomerRow) => ({
  details: withMarks(detailsOf(record)),
  terms: withMarks(termsOf(record)),
});

const LABELS: Record<string, string> = {
  name: "the name",
  tags: "the tags",
  note: "the note",
  discountPercent: "the discount",
  daysToPay: "the days to pay",
};

/** Hands `save` only the fields that the person changed. */
function saveChanged<Schema extends z.ZodObject>(
  form: FormData,
  schema: Schema,
  current: Readings,
  save: (changes: Partial<z.output<Schema>>) => Promise<Response>,
) {
  const typed = Object.keys(current).map((name) => [name, String(form.get(name) ?? "")]);
  const { changed, clashes, marks } = compare(
    form.get("opened"),
    Object.fromEntries(typed),
    current,
  );
  form.set("opened", marks);
  const refusals = clashes.map((name) => clashAt(name, LABELS[name] ?? "this", current[name]));
  const saveOwn = (all: z.output<Schema>) => {
    const own = Object.entries(all).filter(([name]) => changed.includes(name));
    return save(Object.fromEntries(own) as Partial<z.output<Schema>>);
  };
  return handleForm(form, schema, saveOwn, refusals);
}

/** Every form of a customer's page. */
export async function actOnCustomer(args: LoaderFunctionArgs) {
  const { user, record } = await requireRecord(args, "handle-orders");
  const { id } = record;
  const form = await readForm(args.request);
  const done = (message: string) => redirectWithNotice(customerPath(id), "success", message);
  const press = (message: string, act: () => void) =>
    actThenReturn(customerPath(id), () => {
      act();
      return message;
    });

  switch (form.get("intent")) {
    case "details":
      return saveChanged(form, detailsSchema, detailsOf(customerRow(id)), (changes) => {
        changeDetails(id, changes);
        return done("Details saved");
      });
    case "terms":
      await requirePermission(args.request, "manage-people");
      return saveChanged(form, termsSchema, termsOf(customerRow(id)), (changes) => {
        setTerms(id, changes, user.id);
        return done("Terms saved");
      });
    case "add-contact":
      return handleForm(form, personSchema, (person) => {
        addContacts(id, person);
        return done("Contact added");
      });
    case "confirm-contact":
      return press("Contact confirmed", () =>
        confirmContact(id, parseOrRefuse(form, contactSchema)),
      );
    case "remove-contact":
      return press("Contact removed", () => removeContact(id, parseOrRefuse(form, contactSchema)));
    case "join":
      return handleForm(form, joinSchema, ({ login }) => {
        joinLogin(id, login, user.id);
        return done("Login joined");
      });
    case "unjoin":
      return press("Login unjoined", () =>
        unjoinLogin(id, parseOrRefuse(form, unjoinSchema).userId, user.id),
      );
    case "pay-back":
      await requirePermission(args.request, "manage-money");
      return handleForm(form, payBackSchema, (payment) => {
        payOutStoreCredit(id, payment, user.id);
        return done(`${formatNaira(payment.amount)} recorded as paid back`);
      });
    default:
      return redirectWithNotice(customerPath(id), "error", "Open this page again");
  }
}
