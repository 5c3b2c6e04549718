import { describeUnits } from "~/domain/orders/lines";
import type { Message } from "~/lib/mail";
import { formatNaira } from "~/lib/money";
import {
  creditRows,
  destinationOf,
  lineNotes,
  totalsRows,
  type Order,
  type OrderLine,
} from "~/lib/orders/order";
import type { Settings } from "~/lib/settings";
import { describeBatches } from "~/lib/stock/batches";

function describeLine(line: OrderLine): string {
  return `${describeUnits(line, line.quantity)}: ${formatNaira(line.price * line.quantity)}`;
}

function receipt(order: Order): string[][] {
  const { heading, lines } = destinationOf(order);
  return [
    [
      `Order #${order.number}`,
      ...order.lines.flatMap((line) => [
        describeLine(line),
        ...lineNotes(line),
        ...describeBatches(line),
      ]),
    ],
    [
      ...totalsRows(order).map((row) => row.join(": ")),
      `Total: ${formatNaira(order.total)}`,
      ...creditRows(order).map((row) => row.join(": ")),
    ],
    lines.length > 0 ? [`${heading}:`, ...lines] : [],
  ];
}

export function toText(message: Message, sender: Settings["shop"]): string {
  const { heading, paragraphs, products = [], action, order, unsubscribeUrl } = message;
  const blocks = [
    [heading],
    ...paragraphs.map((paragraph) => [paragraph]),
    ...products.map(({ name, price, url }) => [`${name}: ${price}`, url]),
    action ? [`${action.label}:`, action.url] : [],
    ...(order ? receipt(order) : []),
    [sender.name, sender.address, sender.phone, sender.email].filter(Boolean),
    unsubscribeUrl ? ["Unsubscribe:", unsubscribeUrl] : [],
  ];
  const written = blocks.filter((block) => block.length > 0).map((block) => block.join("\n"));
  return `${written.join("\n\n")}\n`;
}
