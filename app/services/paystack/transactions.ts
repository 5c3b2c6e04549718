import { z } from "zod";
import { now } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import type { Charge } from "~/lib/payments/payment";
import { call, type Answer, type Connection } from "./transport";

export interface NewTransaction {
  reference: string;
  email: string;
  amount: Kobo;
  channels: string[];
  returnUrl: string;
  cancelUrl: string;
  /** Shown beside the payment on Paystack's dashboard. */
  details: Record<string, string>;
}

export interface PaymentPage {
  reference: string;
  accessCode: string;
  authorizationUrl: string;
}

export type Verdict =
  | { status: "success"; charge: Charge }
  | { status: "failed" | "abandoned" | "waiting"; transactionId: string; amount: Kobo }
  | { status: "unknown"; reason: string };

const kobo = z.coerce.number().int().nonnegative();

const initialized = z
  .object({
    reference: z.string(),
    access_code: z.string(),
    authorization_url: z.url({ protocol: /^https?$/ }),
  })
  .transform((data) => ({
    reference: data.reference,
    accessCode: data.access_code,
    authorizationUrl: data.authorization_url,
  }));

const verified = z.object({
  id: z.string(),
  status: z.string(),
  reference: z.string(),
  domain: z.string(),
  currency: z.string(),
  amount: kobo,
  requested_amount: kobo.nullish(),
  fees: kobo.nullish(),
  paid_at: z.string().nullish(),
  customer: z.object({ email: z.string().nullish() }).nullish(),
  // Paystack sends "", 0 or null for none.
  metadata: z
    .object({ custom_fields: z.array(z.object({ display_name: z.string(), value: z.unknown() })) })
    .catch({ custom_fields: [] }),
});

/** The money came, and some or all of it has gone back. Even a part refund gives these. */
const REVERSED = ["reversed", "reversal-pending"];
const PAGE_SIZE = 100;

export function customFields(details: NewTransaction["details"]) {
  return Object.entries(details).map(([name, value]) => ({
    display_name: name,
    variable_name: name.toLowerCase(),
    value,
  }));
}

export function initializeTransaction(
  connection: Connection,
  transaction: NewTransaction,
): Promise<Answer<PaymentPage>> {
  const { reference, email, amount, channels, returnUrl, cancelUrl, details } = transaction;
  return call(connection, "/transaction/initialize", initialized, {
    reference,
    email,
    amount,
    currency: "NGN",
    channels,
    callback_url: returnUrl,
    metadata: { cancel_action: cancelUrl, custom_fields: customFields(details) },
  });
}

export async function verifyTransaction(
  connection: Connection,
  reference: string,
): Promise<Verdict> {
  const answer = await call(
    connection,
    `/transaction/verify/${encodeURIComponent(reference)}`,
    verified,
  );
  // Even "not found" proves nothing: a wrong key gives it too.
  if (answer.outcome !== "ok") return { status: "unknown", reason: answer.reason };

  const { data } = answer;
  if (data.reference !== reference)
    return { status: "unknown", reason: "Paystack answered about another payment" };

  if (data.status === "success" || REVERSED.includes(data.status)) {
    return { status: "success", charge: toCharge(data, connection.secretKey) };
  }
  const status = data.status === "failed" || data.status === "abandoned" ? data.status : "waiting";
  return { status, transactionId: data.id, amount: data.amount };
}

/** Every charge that brought money since a time. One may come twice. Throws if a page does not come. */
export async function* listCharges(connection: Connection, since: number): AsyncGenerator<Charge> {
  const from = new Date(since).toISOString();
  for (const status of ["success", "reversed"]) {
    // Paystack's guide and its OpenAPI file spell the size differently, and it may allow less.
    const query = { status, from, perPage: `${PAGE_SIZE}`, per_page: `${PAGE_SIZE}` };
    for (let page = 1, isMore = true; isMore; page += 1) {
      const path = `/transaction?${new URLSearchParams({ ...query, page: `${page}` })}`;
      const answer = await call(connection, path, z.array(verified));
      if (answer.outcome !== "ok") throw new Error(answer.reason);

      const asked = answer.data.filter((data) => data.status === status);
      yield* asked.map((data) => toCharge(data, connection.secretKey));
      isMore = answer.data.length > 0;
    }
  }
}

function payerOf({ customer, metadata }: z.infer<typeof verified>): string {
  const details = metadata.custom_fields.flatMap(({ display_name, value }) =>
    value ? `${display_name}: ${String(value)}` : [],
  );
  return [...details, customer?.email].filter(Boolean).join(" · ").slice(0, 1000);
}

function toCharge(data: z.infer<typeof verified>, secretKey: string): Charge {
  return {
    reference: data.reference,
    transactionId: data.id,
    requestedAmount: data.requested_amount ?? data.amount,
    amount: data.amount,
    fee: data.fees ?? 0,
    currency: data.currency,
    matchesKey: secretKey.startsWith(`sk_${data.domain}_`),
    email: data.customer?.email?.toLowerCase() ?? null,
    payer: payerOf(data),
    isReversed: REVERSED.includes(data.status),
    paidAt: Date.parse(data.paid_at ?? "") || now(),
  };
}
