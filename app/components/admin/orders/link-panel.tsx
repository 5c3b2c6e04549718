import { CHAT_MESSAGES, orderChatLink, orderLinkPath, type ChatMessage } from "~/lib/orders/link";
import type { OrderDetail } from "~/lib/orders/order";
import { AddressToCopy } from "../copy";
import { Panel } from "../page";
import styles from "./panels.module.css";

interface Props {
  order: OrderDetail;
  shop: { name: string; origin: string };
}

/** Only what is true of the order can be sent. */
function messagesFor({ status, balance }: OrderDetail): ChatMessage[] {
  if (status === "cancelled") return [];
  const messages: ChatMessage[] = ["link"];
  if (balance.paid > 0) messages.push("paid");
  if (status === "shipped") messages.push("shipped");
  return messages;
}

/** The order's private link, and WhatsApp messages that carry it. */
export function LinkPanel({ order, shop }: Props) {
  const { phone } = order;
  const link = shop.origin + orderLinkPath(order);
  return (
    <Panel title="The buyer's link">
      <AddressToCopy
        key={link}
        id="order-link"
        label="Private link"
        hint="Whoever has it can see this order and pay for it."
        address={link}
      />
      <div className={styles.contact}>
        {phone &&
          messagesFor(order).map((message) => (
            <a
              key={message}
              href={orderChatLink(message, { ...order, phone }, shop)}
              target="_blank"
              rel="noreferrer"
            >
              {`Send “${CHAT_MESSAGES[message]}” on WhatsApp`}
            </a>
          ))}
        <a href={link} target="_blank" rel="noreferrer">
          Open it as the buyer
        </a>
      </div>
    </Panel>
  );
}
