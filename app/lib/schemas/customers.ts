import { z } from "zod";
import { CONTACT_KINDS } from "../customers/contacts";
import {
  CUSTOMER_SORTS,
  LONGEST_NAME,
  LONGEST_NOTE,
  LONGEST_TAG,
  MOST_TAGS,
  tagsIn,
  type CustomerFilter,
  type CustomerSort,
} from "../customers/customer";
import { email, handle, id, naira, OPEN_AGAIN, phone, text, tick } from "./fields";

const days = (label: string, most: number) => {
  const message = `${label} must be a whole number from 0 to ${most}`;
  return z.coerce.number(message).int(message).min(0, message).max(most, message);
};

const ticked = z.string().transform(() => true);

export const filterSchema = z
  .object({
    search: text("Search", 100),
    bought: text("Bought", 100),
    productId: id,
    quietDays: days("Days with no order", 9999),
    tag: text("Tag", LONGEST_TAG).toLowerCase(),
    minSpend: naira("Spent at least"),
    owing: ticked,
    hasCredit: ticked,
    hasConsent: ticked,
  })
  .partial();

/** Reads an address's filter. A part that makes no sense is left out, and `problems` says why. */
export function customerFilterFrom(params: URLSearchParams) {
  const filter: CustomerFilter = {};
  const problems: string[] = [];
  for (const name of Object.keys(filterSchema.shape)) {
    const { data, error } = filterSchema.safeParse({
      [name]: params.get(name)?.trim() || undefined,
    });
    if (error) problems.push(...error.issues.map((issue) => issue.message));
    else Object.assign(filter, data);
  }
  const sorts = Object.keys(CUSTOMER_SORTS) as CustomerSort[];
  return { filter, problems, sort: sorts.find((sort) => sort === params.get("sort")) };
}

const name = text("Name", LONGEST_NAME).default("");

export const personSchema = z
  .object({ name, phone: phone.optional(), email: email.optional(), handle: handle.optional() })
  .refine((person) => CONTACT_KINDS.some((kind) => person[kind]), {
    message: "Give a phone, an email or an Instagram handle",
    path: ["phone"],
  });

export const contactSchema = z.object({
  kind: z.enum(CONTACT_KINDS, "Choose a contact"),
  value: text("Contact", 254),
});

const tags = z
  .string()
  .default("")
  .transform(tagsIn)
  .refine((all) => all.length <= MOST_TAGS, `A customer can have at most ${MOST_TAGS} tags`)
  .refine(
    (all) => all.every((tag) => tag.length <= LONGEST_TAG),
    `A tag can have at most ${LONGEST_TAG} characters. Part tags with commas.`,
  );

export const detailsSchema = z.object({
  name,
  tags,
  note: text("Note", LONGEST_NOTE).default(""),
  hasConsent: tick,
});

const percent = z
  .string()
  .trim()
  .regex(/^\d{1,2}(\.\d{1,2})?\s*%?$/, "Discount must be a percent below 100, such as 10 or 12.5")
  .transform((typed) => parseFloat(typed));

/** Nothing and 0 both mean none. */
const orNone = (value?: number) => value || null;

export const termsSchema = z.object({
  discountPercent: percent.optional().transform(orNone),
  daysToPay: days("Days to pay", 365).optional().transform(orNone),
});

export const joinSchema = z.object({ login: email });

export const unjoinSchema = z.object({ userId: z.number("Choose a login") });

export const payBackSchema = z.object({
  amount: naira("Amount"),
  balanceSeen: z.number(OPEN_AGAIN),
});

export const mergeSchema = z.object({ otherId: z.number("Choose a customer") });
