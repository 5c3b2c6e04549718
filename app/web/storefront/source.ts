import { DAY, SECOND } from "~/lib/clock";
import { plainSlug } from "~/lib/text";

// Where a visit came from waits in a cookie until the checkout. No page is made from it.

// No underscore, in its name or its value: that would mark the visitor's pages as personal.
const NAME = "shea-source";
const STORED = new RegExp(`(?:^|; *)${NAME}=([a-z0-9./-]{1,130})(?:;|$)`);
const LIFETIME = 30 * DAY;
const LONGEST_PART = 40;

/** These reach the shop from many addresses, such as l.instagram.com and google.com.ng. */
const PLATFORMS = /(?:^|\.)(google|facebook|instagram|whatsapp|tiktok|youtube|bing|pinterest)\./;

/** A payment page sends buyers back, and brings none. */
const GATEWAY = /(^|\.)paystack\.com?$/;

export function sourceIn(cookies: string | null | undefined): string | undefined {
  return STORED.exec(cookies ?? "")?.[1]?.replaceAll("/", " / ");
}

function campaignIn(params: URLSearchParams): string | undefined {
  const tags = ["utm_source", "utm_medium", "utm_campaign"].flatMap(
    (name) => plainSlug(params.get(name) ?? "").slice(0, LONGEST_PART) || [],
  );
  if (tags.length > 0) return tags.join("/");
  return ["gclid", "gbraid", "wbraid"].some((name) => params.has(name)) ? "google/cpc" : undefined;
}

function siteOf(referrer: string | undefined, ownHost: string): string | undefined {
  if (!referrer || !URL.canParse(referrer)) return undefined;
  const [site = "", own] = [new URL(referrer).hostname, ownHost].map((host) =>
    host.toLowerCase().replace(/^www\.|:\d+$/g, ""),
  );
  if (site === own || GATEWAY.test(site)) return undefined;
  if (/^mail\.|\.gm$/.test(site)) return "email";
  return (
    PLATFORMS.exec(`${site}.`)?.[1] ?? (site.replace(/[^a-z0-9.-]/g, "").slice(-60) || undefined)
  );
}

interface Arrival {
  params: URLSearchParams;
  referrer?: string;
  cookies?: string;
  /** The shop's own. */
  host: string;
  isSecure: boolean;
}

/**
 * The cookie for this arrival, if it tells something. A tagged link replaces what is known. A site
 * counts only when nothing is, or looking the shop up again would take the credit from its advert.
 */
export function sourceCookie({ params, referrer, cookies, host, isSecure }: Arrival) {
  // Meta's apps often send no referrer, and add their mark to every link.
  const site = () => siteOf(referrer, host) ?? (params.has("fbclid") ? "facebook" : undefined);
  const source = campaignIn(params) ?? (sourceIn(cookies) ? undefined : site());
  if (!source) return undefined;
  const secure = isSecure ? "; Secure" : "";
  return `${NAME}=${source}; Path=/; Max-Age=${LIFETIME / SECOND}; HttpOnly; SameSite=Lax${secure}`;
}
