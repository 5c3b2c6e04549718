import { randomUUID } from "node:crypto";
import { updateCustomer } from "~/domain/customers/records";
import { orderRow } from "~/domain/orders/records";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { recordRefundAsCredit } from "~/domain/refunds/request";
import { setDuties } from "~/domain/users/grants";
import { NO_ACTOR } from "~/lib/audit";
import { hashPassword } from "~/workflows/users/passwords";
import { aProduct, aUser } from "./factories";
import { PASSWORD } from "./samples";
import { visitor } from "./visitor";
import { orderByChat } from "./ways-to-pay";

/** A member of staff with these duties, and a browser in which they are logged in. */
export async function aSeller(shop, name, duties) {
  const user = aUser({ name, role: "staff", passwordHash: await hashPassword(PASSWORD) });
  setDuties(user.id, duties, NO_ACTOR);
  return visitor(shop).loggedIn({ email: user.email, password: PASSWORD });
}

/** The id of a customer who has paid for one order, and left `credit` with the shop. */
export function aCustomer({ credit = 0, ...terms } = {}) {
  const person = { phone: undefined, email: `${randomUUID()}@example.com`, name: "Sample regular" };
  const orderId = orderByChat(aProduct(), { ...person, deliveryFee: 0 });
  const { total, customerId } = orderRow(orderId);
  confirmTransfer({ orderId, amount: total + credit });
  if (credit > 0) recordRefundAsCredit({ orderId, part: "due" });
  updateCustomer(customerId, { name: person.name, ...terms });
  return customerId;
}
