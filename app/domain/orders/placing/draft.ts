import { orderLines, orders } from "~/db/schema";
import { inserter } from "~/db/statements";
import { shareOut, sum } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { PricedLine } from "../../cart/carts";
import type { Quote } from "../../pricing/quote";
import { randomToken, readableCode } from "../../random";
import { firstShortLine, shortageMessage } from "../../stock/availability";
import { MOST_HELD } from "../../stock/holds";
import { orderRow, ordersNumbered, type OrderRow } from "../records";

type Details = Omit<typeof orders.$inferInsert, "id" | "number" | keyof Quote>;

const addOrder = inserter(orders);
const addLine = inserter(orderLines);

/** Writes an order that is not yet placed, with a copy of its lines. */
export function draftOrder(details: Details, lines: PricedLine[], totals: Quote): OrderRow {
  const { id, number } = newOrderId();
  addOrder({ id, number, linkToken: randomToken(), ...details, ...totals });
  copyLines(id, lines, totals);
  return orderRow(id);
}

export function requireSupply(lines: PricedLine[]): void {
  if (lines.length === 0) throw new Refusal("Your cart is empty");
  if (lines.some((line) => line.withdrawn))
    throw new Refusal("Product not found", { kind: "missing" });

  if (sum(lines.map((line) => line.quantity)) > MOST_HELD) {
    throw new Refusal(
      `One order can have at most ${MOST_HELD} items. Please take some out, or contact us.`,
    );
  }

  const short = firstShortLine(lines);
  if (short) throw new Refusal(shortageMessage(short));
}

function newOrderId(): { id: string; number: string } {
  const number = readableCode(6);
  const [taken] = ordersNumbered(number);
  return taken ? newOrderId() : { id: randomToken().slice(0, 18) + number, number };
}

function copyLines(orderId: string, lines: PricedLine[], { discount }: Quote): void {
  const shares = shareOut(
    discount,
    lines.map((line) => line.price * line.quantity),
  );
  for (const [index, line] of lines.entries()) {
    const { productId, variantId, name, choice, sku, picture, price, cost, quantity } = line;
    const discountShare = shares[index] ?? 0;
    addLine({
      orderId,
      productId,
      variantId,
      name,
      choice,
      sku,
      picture,
      price,
      cost,
      quantity,
      discountShare,
    });
  }
}
