import type { z } from "zod";
import { uploadedPicture } from "~/domain/media";
import { saveSettings } from "~/domain/settings";
import type { Settings } from "~/lib/settings";
import { redirectWithNotice } from "../notices";
import { pathOf } from "../responses";
import { handleUploadForm } from "../uploads";

/** The action of a form that changes one section of the settings. */
export function saveSection<Section extends keyof Settings, Schema extends z.ZodType>(
  request: Request,
  section: Section,
  schema: Schema,
  toSettings: (typed: z.output<Schema>) => Partial<Settings[Section]>,
) {
  return handleUploadForm(request, schema, (typed) => {
    saveSettings(section, toSettings(typed));
    return redirectWithNotice(pathOf(request).replace(/\?.*/, ""), "success", "Changes saved");
  });
}

export function chosenLogo({ logo, removeLogo }: { logo?: string; removeLogo: boolean }) {
  return logo && !removeLogo ? uploadedPicture(logo, "", "logo") : null;
}
