import type { IncomingMessage } from "node:http";
import { TRACKING } from "~/lib/marketing/tracking";
import { sourceCookie } from "~/web/storefront/source";
import { shop } from "~/workflows/shop";

/** Nobody starts shopping at these. */
const NOT_A_WAY_IN = /^\/(admin|api|assets|media|feed|checkout|o)\b/;

/**
 * Takes a link's tracking tags out of the request, so that an advert's visitors share the cached
 * page. Answers with a cookie that remembers where they came from, if there is one to set.
 */
export function noteArrival(request: IncomingMessage): string | undefined {
  const { method, url = "", headers } = request;
  const start = url.indexOf("?");
  if (method !== "GET" || (start < 0 && !headers.referer) || NOT_A_WAY_IN.test(url))
    return undefined;

  const pairs = start < 0 ? [] : url.slice(start + 1).split("&");
  const isTag = (pair: string) => TRACKING.test(pair.split("=")[0] ?? "");
  const tags = pairs.filter(isTag);
  if (tags.length > 0) {
    const rest = pairs.filter((pair) => !isTag(pair)).join("&");
    request.url = url.slice(0, start) + (rest && `?${rest}`);
  }

  if (tags.length === 0 && !headers.referer) return undefined;
  // Another site's picture or frame is no visit.
  if ((headers["sec-fetch-dest"] ?? "document") !== "document") return undefined;
  const { shopUrl } = shop().config;
  return sourceCookie({
    params: new URLSearchParams(tags.join("&")),
    referrer: headers.referer,
    cookies: headers.cookie,
    host: shopUrl ? new URL(shopUrl).host : (headers.host ?? ""),
    isSecure: shopUrl?.startsWith("https:") ?? false,
  });
}
