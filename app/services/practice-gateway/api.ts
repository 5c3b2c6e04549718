import { randomUUID } from "node:crypto";
import { z } from "zod";
import { MINIMUM_CHARGE, REFERENCE_PATTERN } from "~/lib/payments";
import type { Books } from "./books";

const answer = (message: string, data: unknown) => Response.json({ status: true, message, data });

export const refuse = (status: number, message: string) =>
  Response.json({ status: false, message }, { status });

const opening = z.object({
  email: z.email(),
  amount: z.coerce.number().int().min(MINIMUM_CHARGE),
  currency: z.string().default("NGN"),
  reference: z.string().regex(REFERENCE_PATTERN).default(randomUUID),
  callback_url: z.url().optional(),
  metadata: z.looseObject({ cancel_action: z.url().optional() }).optional(),
});

export function initialize(
  books: Books,
  body: unknown,
  pageUrl: (accessCode: string, callbackUrl?: string) => string,
): Response {
  const parsed = opening.safeParse(body);
  if (!parsed.success) return refuse(400, `Invalid ${parsed.error.issues[0]?.path.join(".")}`);
  if (books.byReference(parsed.data.reference))
    return refuse(400, "Duplicate Transaction Reference");

  const { reference, access_code, callback_url } = books.open(parsed.data);
  return answer("Authorization URL created", {
    reference,
    access_code,
    authorization_url: pageUrl(access_code, callback_url),
  });
}

export function verify(books: Books, reference: string): Response {
  const transaction = books.byReference(reference);
  return transaction
    ? answer("Verification successful", transaction)
    : refuse(400, "Transaction reference not found");
}
