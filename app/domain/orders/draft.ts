import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderLines, orders } from "~/db/schema";
import { shareOut, sum } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { OfferedLine } from "../cart/carts";
import type { Quote } from "../pricing/quote";
import { randomToken, readableCode } from "../random";
import { firstShortLine, shortageMessage } from "../stock/availability";
import { MOST_HELD } from "../stock/holds";
import type { OrderRow } from "./records";

type Details = Omit<typeof orders.$inferInsert, "id" | "number" | keyof Quote>;

/** Writes an order that is not yet placed, with a copy of its lines. */
export function draftOrder(details: Details, lines: OfferedLine[], totals: Quote): OrderRow {
  const order = db
    .insert(orders)
    .values({ ...newOrderId(), linkToken: randomToken(), ...details, ...totals })
    .returning()
    .get();
  copyLines(order.id, lines, totals);
  return order;
}

export function requireSupply(lines: OfferedLine[]): void {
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
  const taken = db.select({ id: orders.id }).from(orders).where(eq(orders.number, number)).get();
  return taken ? newOrderId() : { id: randomToken().slice(0, 18) + number, number };
}

function copyLines(orderId: string, lines: OfferedLine[], { discount }: Quote): void {
  const shares = shareOut(
    discount,
    lines.map((line) => line.price * line.quantity),
  );
  const copies = lines.map((line, index) => {
    const { productId, variantId, name, choice, sku, picture, price, cost, quantity } = line;
    const discountShare = shares[index] ?? 0;
    return {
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
    };
  });
  db.insert(orderLines).values(copies).run();
}
