import { z } from "zod";
import { localPath } from "../local-path";
import { PAYSTACK_CHANNELS } from "../settings";
import { email, naira, phone, text, tick } from "./fields";
import { freeText } from "./product-fields";
import { rows } from "./rows";

export const optionalText = (label: string, maxLength?: number) =>
  freeText(label, maxLength).default("");

/** Owners paste whole addresses, so `origin` is taken off the front of one. */
export const shopPath = (label: string, origin = "") =>
  text(label, 300)
    .overwrite((link) => (link.startsWith(`${origin}/`) ? link.slice(origin.length) : link))
    .refine(
      (path) => localPath(path) === path,
      "The link must be a page of this shop, such as /collections/all",
    );

export const logoFields = {
  logo: z.string().optional(),
  openedLogo: z.string().optional(),
  removeLogo: tick,
};

export const shopSchema = z.object({
  name: text("Shop name", 60),
  tagline: optionalText("Tagline"),
  ...logoFields,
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
  linkPath: shopPath("Button link").default("/collections/all"),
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

const chosenLink = z.object({
  path: z.string("Choose where it leads").pipe(shopPath("Link")),
  label: optionalText("Name", 40),
});

const chosenLinks = (most: number) =>
  rows(chosenLink, most).refine(
    (links) => new Set(links.map(({ path }) => path)).size === links.length,
    "Two of these lead to the same page. Remove one.",
  );

export const homeSchema = z.object({
  tiles: chosenLinks(8),
  rows: chosenLinks(6),
  featured: optionalText("Featured product", 300),
  reset: tick,
});

export const menuSchema = z.object({ links: chosenLinks(10), reset: tick });

export const pageSchema = z.object({
  intent: z.string().optional(),
  title: text("Title", 60),
  slug: optionalText("Address", 80),
  body: freeText("Text", 20_000).optional().pipe(text("Text", 20_000)),
  draft: tick,
});

/** The set-up list's forms. One with no intent hides the list. */
export const setupSchema = z.discriminatedUnion("intent", [
  z.object({ intent: z.literal("delivery-fee"), fee: naira("Fee") }),
  z.object({ intent: z.literal("short-checkout") }),
  z.object({ intent: z.undefined().optional() }),
]);

const RATE = "Rate must be a number from 0 to 100, with at most two decimals";

export const vatSchema = z.object({
  charged: tick,
  percent: z.number(RATE).min(0, RATE).max(100, RATE).multipleOf(0.01, RATE),
  taxId: text("Tax ID", 40).default(""),
});
