import { max } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { toVatRate } from "~/lib/orders/invoice";
import type { Settings } from "~/lib/settings";
import { audit } from "../audit-log";
import { getSettings, saveSettings } from "../settings";

const lastInvoice = prepared(() =>
  db
    .select({ number: max(orders.invoiceNumber) })
    .from(orders)
    .prepare(),
);

/** Asked for in the transaction that places an order, so that an undone one leaves no gap. */
export function nextInvoice(): { invoiceNumber: number; vatRate: number | null } {
  const { charged, percent } = getSettings("vat");
  return {
    invoiceNumber: (lastInvoice().get()?.number ?? 0) + 1,
    vatRate: charged ? toVatRate(percent) : null,
  };
}

const describe = ({ charged, percent }: Settings["vat"]) => (charged ? `${percent}%` : "off");

export function setVat(vat: Settings["vat"], actorId: ActorId): void {
  transaction(() => {
    const [was, is] = [describe(getSettings("vat")), describe(vat)];
    saveSettings("vat", vat);
    if (was === is) return;
    audit({
      topic: "prices",
      message: `VAT: ${was} → ${is}`,
      path: "/admin/settings/vat",
      actorId,
    });
  });
}
