import { receiveBatch } from "~/domain/batches/receive";
import { DAY } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";

/** When a batch expires that is good for today and so many days more. */
export const afterDays = (days) => startOfDay(Date.now()) + (days + 1) * DAY;

/** Receives a batch into a product's shared count, and answers with its id. */
export function aBatch(product, owner, { number, days = 100, quantity = 5, ...rest }) {
  const { id: productId, stockItemId } = product;
  const delivery = { productId, stockItemId, number, quantity, expiresAt: afterDays(days) };
  return receiveBatch({ ...delivery, ...rest }, { actorId: owner.id, ledgerMark: rest.ledgerMark });
}
