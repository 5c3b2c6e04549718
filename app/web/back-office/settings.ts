import type { z } from "zod";
import { uploadedPicture } from "~/domain/media";
import { getSettings, saveSettings } from "~/domain/settings";
import type { Refusal } from "~/lib/refusal";
import type { Settings } from "~/lib/settings";
import { redirectWithNotice } from "../notices";
import { pathOf } from "../responses";
import { handleUploadForm } from "../uploads";

/** The action of a form that changes one section of the settings. */
export function saveSection<Section extends keyof Settings, Schema extends z.ZodType>(
  request: Request,
  section: Section,
  schema: Schema,
  findClashes: (form: FormData) => Refusal[],
  toSettings: (typed: z.output<Schema>) => Partial<Settings[Section]>,
) {
  const save = (typed: z.output<Schema>) => {
    saveSettings(section, toSettings(typed));
    return redirectWithNotice(pathOf(request).replace(/\?.*/, ""), "success", "Changes saved");
  };
  return handleUploadForm(request, schema, save, findClashes);
}

const NO_LOGO = "none";

/** Two pages have the logo, so each says which it opened with. */
export function logoValues() {
  const logo = getSettings("shop").logo?.key;
  return { logo, openedLogo: logo ?? NO_LOGO };
}

/** A form that left its logo alone keeps the shop's, which may be a newer one. */
export function chosenLogo(typed: { logo?: string; openedLogo?: string; removeLogo: boolean }) {
  const { logo, openedLogo, removeLogo } = typed;
  if (removeLogo) return null;
  if ((logo ?? NO_LOGO) === openedLogo) return getSettings("shop").logo;
  return logo ? uploadedPicture(logo, "", "logo") : null;
}
