import { and, isNotNull, lt } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { carts, stockHolds, tokens } from "~/db/schema";
import { DAY, now } from "~/lib/clock";

const GUEST_CART_LIFETIME = 60 * DAY;

/** Deletes what has lapsed. Nothing depends on it: each of these is already ignored by the clock. */
export function tidyUp(): void {
  transaction(() => {
    db.delete(tokens).where(lt(tokens.expiresAt, now())).run();
    db.delete(stockHolds).where(lt(stockHolds.expiresAt, now())).run();
    db.delete(carts)
      .where(and(isNotNull(carts.guestId), lt(carts.touchedAt, now() - GUEST_CART_LIFETIME)))
      .run();
  });
}
