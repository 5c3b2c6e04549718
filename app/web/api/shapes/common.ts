import { z } from "zod";
import { SIZE, SKIN_COLOUR, type Choice } from "~/lib/catalogue/products";
import type { Picture } from "~/lib/media";
import { KOBO_PER_NAIRA, type Kobo } from "~/lib/money";
import { imageUrl } from "../../uploads";

export const messageShape = z
  .object({ message: z.string(), detail: z.string().optional() })
  .meta({ id: "Message" });

export const nairaShape = z.number().meta({ description: "Naira, with kobo as decimals" });
export const toNaira = (amount: Kobo) => amount / KOBO_PER_NAIRA;

export const timeShape = z.iso.datetime();
export const toTime = (time: number) => new Date(time).toISOString();

export const choiceShape = z.object({
  size: z.string().nullable(),
  skinColor: z.string().nullable(),
  color: z.string().nullable(),
  options: z.record(z.string(), z.string()),
});

export function toChoice(choice: Choice): z.infer<typeof choiceShape> {
  const skinColor = choice[SKIN_COLOUR] ?? null;
  return { size: choice[SIZE] ?? null, skinColor, color: skinColor, options: choice };
}

/** A line of a cart, a checkout or an order. */
export const lineShape = z
  .object({
    productId: z.string(),
    variantId: z.string(),
    name: z.string(),
    image: z.string().nullable(),
    ...choiceShape.shape,
    price: nairaShape,
    quantity: z.int(),
  })
  .meta({ id: "Line" });

interface Line {
  productId: number;
  variantId: number;
  name: string;
  picture: Picture | null;
  choice: Choice;
  price: Kobo;
  quantity: number;
}

export function toLine(request: Request, line: Line): z.infer<typeof lineShape> {
  return {
    productId: String(line.productId),
    variantId: String(line.variantId),
    name: line.name,
    image: line.picture && imageUrl(request, line.picture),
    ...toChoice(line.choice),
    price: toNaira(line.price),
    quantity: line.quantity,
  };
}
