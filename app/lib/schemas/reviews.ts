import { z } from "zod";
import { SWATCHES } from "../catalogue/products";
import { email, text } from "./fields";
import { freeText } from "./product-fields";

const CHOOSE_STARS = "Choose from 1 to 5 stars";

export const reviewSchema = z.object({
  rating: z.number(CHOOSE_STARS).int(CHOOSE_STARS).min(1, CHOOSE_STARS).max(5, CHOOSE_STARS),
  body: freeText("Your review", 2000).default(""),
  author: text("Name", 40),
  skinColour: z.enum(Object.keys(SWATCHES), "Choose one of the skin colours").optional(),
});

export const replySchema = z.object({ reply: freeText("Reply", 2000).default("") });

export const alertSchema = z.object({
  variantId: z.number("Choose what you are waiting for").int("Choose what you are waiting for"),
  email,
});
