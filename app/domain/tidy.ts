import { and, isNotNull, lt } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { carts, outbox, stockAlerts, stockHolds, tokens } from "~/db/schema";
import { DAY, now } from "~/lib/clock";

const GUEST_CART_LIFETIME = 60 * DAY;
const ALERT_LIFETIME = 365 * DAY;
const SENT_MAIL_LIFETIME = 90 * DAY;

/** Deletes what has lapsed or been forgotten. No rule depends on it having run. */
export function tidyUp(): void {
  transaction(() => {
    db.delete(tokens).where(lt(tokens.expiresAt, now())).run();
    db.delete(stockHolds).where(lt(stockHolds.expiresAt, now())).run();
    db.delete(stockAlerts)
      .where(lt(stockAlerts.createdAt, now() - ALERT_LIFETIME))
      .run();
    db.delete(outbox)
      .where(lt(outbox.sentAt, now() - SENT_MAIL_LIFETIME))
      .run();
    db.delete(carts)
      .where(and(isNotNull(carts.guestId), lt(carts.touchedAt, now() - GUEST_CART_LIFETIME)))
      .run();
  });
}
