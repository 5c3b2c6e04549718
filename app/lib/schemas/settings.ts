import { z } from "zod";
import { localPath } from "../local-path";
import { PAYSTACK_CHANNELS } from "../settings";
import { email, phone, text } from "./fields";
import { freeText } from "./product-fields";
import { rows } from "./rows";

const tick = z.boolean().default(false);
const optionalText = (label: string, maxLength?: number) => freeText(label, maxLength).default("");

export const shopSchema = z.object({
  name: text("Shop name", 60),
  tagline: optionalText("Tagline"),
  logo: z.string().optional(),
  removeLogo: tick,
  email: email.default(""),
  phone: phone.default(""),
  whatsapp: phone.default(""),
  address: optionalText("Address", 300),
  preloader: tick,
});

export const checkoutSettingsSchema = z.object({
  postalCodeRequired: tick,
  channels: z
    .array(z.enum(Object.keys(PAYSTACK_CHANNELS), "Choose from the ways listed"))
    .min(1, "Choose at least one way to pay"),
});

const slide = z.object({
  eyebrow: optionalText("Small heading", 60),
  heading: text("Heading", 100),
  text: optionalText("Text", 300),
  linkLabel: text("Button label", 40).default("Shop now"),
  linkPath: text("Button link", 300)
    .refine(
      (path) => localPath(path) === path,
      "The link must be a page of this shop, such as /collections/all",
    )
    .default("/collections/all"),
  firstImage: z.string("A slide needs an image"),
  secondImage: z.string().optional(),
});

export const slidesSchema = z.object({ slides: rows(slide, 8) });

export const videosSchema = z.object({ videos: rows(z.object({ video: z.string() }), 6) });

const testimonial = z.object({
  name: text("Name", 80),
  title: optionalText("Job title", 80),
  video: z.string("A testimonial needs a video"),
});

export const testimonialsSchema = z.object({ tiles: rows(testimonial, 30) });

export const policiesSchema = z.object({
  delivery: optionalText("Delivery", 20_000),
  returns: optionalText("Returns", 20_000),
  privacy: optionalText("Privacy", 20_000),
});
