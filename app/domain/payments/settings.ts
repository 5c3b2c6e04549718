import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import type { BankAccount } from "~/lib/payments/payment";
import type { Settings } from "~/lib/settings";
import { audit } from "../audit-log";
import { getSettings, saveSettings } from "../settings";

function describe({ accountName, bankName, accountNumber }: BankAccount): string {
  return [accountName, bankName, accountNumber].filter(Boolean).join(", ") || "none";
}

/** Whoever changes the bank details decides where the shop's money goes, so it is audited. */
export function savePaymentSettings(
  changes: Partial<Settings["payments"]>,
  actorId: ActorId,
): void {
  transaction(() => {
    const before = describe(getSettings("payments"));
    saveSettings("payments", changes);
    const after = describe(getSettings("payments"));
    if (before === after) return;

    const message = `Bank account: ${before} → ${after}`;
    audit({ topic: "bank", message, path: "/admin/settings/payments", actorId });
  });
}
