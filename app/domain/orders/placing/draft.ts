import { orders } from "~/db/schema";
import { inserter } from "~/db/statements";
import { covers } from "~/lib/buying/promotions";
import { shareOut } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { PricedLine } from "../../cart/carts";
import type { Quote } from "../../pricing/quote";
import { randomToken, readableCode } from "../../random";
import { firstShortLine, Shortage } from "../../stock/availability";
import { MOST_HELD } from "../../stock/holds";
import { unitsIn } from "../../stock/ledger";
import { addLine } from "../lines";
import { ordersNumbered } from "../records";
import { standingOfDraft } from "../standing/work-out";

type Details = Omit<typeof orders.$inferInsert, "id" | "number" | keyof Quote>;

const addOrder = inserter(orders);

/** Writes an order that is not yet placed, with a copy of its lines. Answers with its id. */
export function draftOrder(details: Details, lines: PricedLine[], totals: Quote): string {
  const { id, number } = newOrderId();
  addOrder({
    id,
    number,
    linkToken: randomToken(),
    ...details,
    ...totals,
    ...standingOfDraft(totals.total),
  });
  const { discount, promotion } = totals;
  const weights = lines.map((line) =>
    !promotion || covers(promotion, line) ? line.price * line.quantity : 0,
  );
  const shares = shareOut(discount, weights);
  lines.forEach((line, index) => addLine(id, line, { discountShare: shares[index] ?? 0 }));
  return id;
}

export function requireWithinOrderLimit(units: number): void {
  if (units <= MOST_HELD) return;
  throw new Refusal(
    `One order can have at most ${MOST_HELD} items. Please take some out, or contact us.`,
  );
}

export function requireSupply(lines: PricedLine[]): void {
  if (lines.length === 0) throw new Refusal("Your cart is empty");
  if (lines.some((line) => line.withdrawn))
    throw new Refusal("Product not found", { kind: "missing" });

  requireWithinOrderLimit(unitsIn(lines));
  const short = firstShortLine(lines);
  if (short) throw new Shortage(short);
}

function newOrderId(): { id: string; number: string } {
  const number = readableCode(6);
  const [taken] = ordersNumbered(number);
  return taken ? newOrderId() : { id: randomToken().slice(0, 18) + number, number };
}
