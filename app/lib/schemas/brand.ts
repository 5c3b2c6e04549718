import { colord } from "colord";
import { z } from "zod";
import { FONT_PAIRS, NETWORKS, type FontPair, type Network } from "../brand/brand";
import { text } from "./fields";
import { logoFields, optionalText, shopPath } from "./settings";

const colour = (label: string) =>
  text(label, 40)
    .transform((typed) => colord(typed.replace(/^(?=[\da-f]+$)/i, "#")))
    .refine((read) => read.isValid(), `${label} must be a colour's code, such as #1f4d3a`)
    .transform((read) => read.alpha(1).toHex());

/** A handle, with or without its @, or the profile's address. */
function profile({ label, profile }: (typeof NETWORKS)[Network]) {
  const addressOf = (typed: string) => {
    if (/^@?[\w.-]+$/.test(typed)) return profile + typed.replace("@", "");
    return typed.replace(/^(https?:\/\/)?/i, "https://");
  };
  const message = `Enter your ${label} handle, such as @yourshop, or the link to your page`;
  return text(label, 200)
    .transform(addressOf)
    .pipe(z.url({ hostname: z.regexes.domain, error: message }))
    .optional();
}

export const brandSchema = (origin: string) =>
  z.object({
    intent: z.string().optional(),
    ...logoFields,
    accent: colour("Accent"),
    background: colour("Background"),
    fonts: z.enum(Object.keys(FONT_PAIRS) as FontPair[], "Choose from the fonts listed"),
    announcement: optionalText("Announcement", 100),
    announcementPath: shopPath("Announcement link", origin).default(""),
    social: z
      .object(Object.fromEntries(Object.entries(NETWORKS).map(([name, at]) => [name, profile(at)])))
      .default({}),
  });
