import type { Policy } from "~/lib/storefront";
import { getSettings } from "./settings";

/** Stands in until the owner writes their own, so it promises only what the shop itself does. */
const STANDARD_TEXT: Record<Policy, string[]> = {
  delivery: [
    "You see the delivery fee for your address before you pay, and an estimated date as soon as your order is placed.",
    "Give a phone number that the rider can reach on the day. You can [track an order](/track) with its number and that phone number.",
  ],
  returns: [
    "If something arrives damaged, or is not what you ordered, contact us as soon as you can with your order number and a photo.",
    "Beauty products are personal, so please ask us before you send anything back, and keep it sealed if you can. We will tell you whether it can be replaced or refunded.",
  ],
  privacy: [
    "We keep your name, email, phone number, delivery address and orders, and use them to deliver what you buy and to keep our accounts.",
    "Card payments are handled by Paystack. We never see or store your full card number.",
    "Our cookies remember your cart, your wishlist, your login, and the link or site that brought you here. No advertiser can read them.",
    "We send the newsletter only if you ask for it, and you can unsubscribe at any time. Contact us to see, correct or delete what we hold about you.",
  ],
};

/** Markdown. */
export function policyText(policy: Policy): string {
  return getSettings("policies")[policy].trim() || STANDARD_TEXT[policy].join("\n\n");
}
