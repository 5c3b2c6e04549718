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
  | { status: "failed" | "abandoned" | "reversed" | "waiting" }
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
});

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
    metadata: {
      cancel_action: cancelUrl,
      custom_fields: Object.entries(details).map(([name, value]) => ({
        display_name: name,
        variable_name: name.toLowerCase(),
        value,
      })),
    },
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

  switch (data.status) {
    case "success":
      return { status: "success", charge: toCharge(data, connection.secretKey) };
    case "failed":
    case "abandoned":
    case "reversed":
      return { status: data.status };
    default:
      return { status: "waiting" };
  }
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
    paidAt: Date.parse(data.paid_at ?? "") || now(),
  };
}
