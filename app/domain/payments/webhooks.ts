import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { MINUTE, now } from "~/lib/clock";
import { writeFact, readFact } from "../installation";

/** The time is kept only this exactly, which spares a busy shop a write for every webhook. */
const PRECISION = MINUTE;
/** Paystack sends a webhook again after three minutes. */
const PATIENCE = 5 * MINUTE;
const LATEST_ATTEMPTS = 200;

const webhooksKnownUntil = () => Number(readFact("webhooks-until") ?? Infinity);

/** For a webhook that arrived. Also for a first start or a new key, before which none was due. */
export function noteWebhooksWork(): void {
  const until = webhooksKnownUntil();
  if (until < now() || until === Infinity) writeFact("webhooks-until", String(now() + PRECISION));
}

/** Paystack payments that have succeeded since the last webhook, and have had time to bring one. */
export function paymentsWithoutWebhook(): number {
  return db.get<{ total: number }>(sql`
    SELECT count(*) AS total FROM (SELECT * FROM payments ORDER BY id DESC LIMIT ${LATEST_ATTEMPTS})
    WHERE method = 'paystack' AND status = 'paid'
      AND received_at > ${webhooksKnownUntil()} AND received_at < ${now() - PATIENCE}
  `).total;
}
