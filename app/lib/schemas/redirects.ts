import { z } from "zod";
import { localPath } from "../local-path";
import { id, text } from "./fields";

const LONGEST = 500;
/** "myshop.com/about", as a browser's address bar shows it. */
const BEGINS_WITH_HOST = /^[\w-]+(\.[\w-]+)+(:\d+)?\//;

/** A path, or a whole address as it is copied from a browser. */
function address(label: string, origin: string) {
  return text(label, LONGEST).transform((typed, context) => {
    const whole = BEGINS_WITH_HOST.test(typed) ? `https://${typed}` : typed;
    const url = URL.canParse(whole, origin) ? new URL(whole, origin) : undefined;
    if (url && /^https?:$/.test(url.protocol)) return url;
    context.addIssue({ code: "custom", message: `${label} must look like /pages/about` });
    return z.NEVER;
  });
}

const pathIn = (url: URL) => url.pathname + url.search + url.hash;

/** The old address may name the earlier shop's site. The new one must be on this site. */
export const redirectSchema = (origin: string) =>
  z.object({
    from: address("Old address", origin).transform((url) => url.pathname),
    to: address("New address", origin)
      .refine(
        (url) => url.host === new URL(origin).host && localPath(pathIn(url), "") !== "",
        "New address must be a page of this shop, such as /collections/all",
      )
      .transform(pathIn),
  });

export const removalSchema = z.object({ id });
