import { z } from "zod";
import { chooseVariant } from "~/domain/catalogue/priced-variants";
import { SIZE, SKIN_COLOUR } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { text } from "~/lib/schemas/fields";
import type { CartOwner, User } from "~/lib/users";
import { reference } from "./input";

/** A `userId` is never read: the only one that could be honoured is the bearer's own. */
export const guestFields = { guestId: text("guestId", 100).optional() };

/** Clients choose their own guest ids, so these are kept apart from the ones in cookies. */
export const apiGuest = (guestId: string) => `api:${guestId}`;

export function cartOwnerOf({
  user,
  input,
}: {
  user: User | null;
  input: { guestId?: string };
}): CartOwner {
  if (user) return { userId: user.id };
  if (input.guestId) return { guestId: apiGuest(input.guestId) };
  throw new Refusal("Send a bearer token or a guestId", { kind: "unauthenticated" });
}

const optionValue = z.string().max(200).optional();

/** Names a variant: by its own id, or by its product, size and skin colour. */
export const variantFields = {
  productId: reference.optional(),
  size: optionValue,
  skinColor: optionValue,
  color: optionValue,
  variantId: reference.optional(),
};

export function variantOf(named: z.output<z.ZodObject<typeof variantFields>>): number {
  if (named.variantId !== undefined) return named.variantId;
  if (named.productId === undefined) throw new Refusal("productId is required");

  return chooseVariant(named.productId, (option) => {
    if (option === SIZE) return named.size;
    if (option === SKIN_COLOUR) return named.skinColor ?? named.color;
    throw new Refusal(`This product comes in a choice of ${option}: send a variantId`);
  });
}
