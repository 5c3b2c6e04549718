import { z } from "zod";
import type { OneOffAccount } from "~/lib/payments/instant-transfer";
import { customFields, type NewTransaction } from "./transactions";
import { call, type Answer, type Connection } from "./transport";

interface NewAccount extends Pick<NewTransaction, "reference" | "email" | "amount" | "details"> {
  /** Paystack may answer with another time, from 15 minutes to 8 hours away. */
  expiresAt: number;
}

const opened = z.object({
  status: z.literal("pending_bank_transfer"),
  account_name: z.string().min(1),
  account_number: z.string().min(1),
  bank: z.object({ name: z.string().min(1) }),
  account_expires_at: z.string().nullish(),
});

const declined = z.object({ status: z.literal("failed"), message: z.string().catch("") });

export async function openAccount(
  connection: Connection,
  { reference, email, amount, details, expiresAt }: NewAccount,
): Promise<Answer<OneOffAccount>> {
  const answer = await call(connection, "/charge", z.union([opened, declined]), {
    reference,
    email,
    amount,
    bank_transfer: { account_expires_at: new Date(expiresAt).toISOString() },
    metadata: { custom_fields: customFields(details) },
  });
  if (answer.outcome !== "ok") return answer;

  const { data } = answer;
  if (data.status === "failed") return { outcome: "refused", reason: data.message };
  return {
    outcome: "ok",
    data: {
      bankName: data.bank.name,
      accountName: data.account_name,
      accountNumber: data.account_number,
      amount,
      expiresAt: Date.parse(data.account_expires_at ?? "") || expiresAt,
      isRejected: false,
    },
  };
}
