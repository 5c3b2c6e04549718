import type { IncomingMessage } from "node:http";
import { LRUCache } from "lru-cache";
import { hasPersonalCookie } from "~/web/cookies";
import { wantsLite } from "~/web/lite";
import { createStorefrontCache } from "~/web/storefront/cache";
import { encodingFor, type Page } from "./page";

const MEGABYTE = 1024 * 1024;
const HEADERS_SIZE = 2048;

/** Everything that a shared page can depend on. Nothing, for a request that must not share. */
export function cacheKey(request: IncomingMessage): string | undefined {
  const { method, url, headers } = request;
  if (method !== "GET" || headers.origin || hasPersonalCookie(headers.cookie)) return undefined;

  // The demo takes its address from the request.
  const origin = `${headers["x-forwarded-proto"]} ${headers["x-forwarded-host"]} ${headers.host}`;
  const isLite = wantsLite(headers.cookie, headers["save-data"]);
  return `${origin} ${isLite} ${encodingFor(request)} ${url}`;
}

export function createPageCache() {
  const askedFor = new LRUCache<string, true>({
    maxSize: MEGABYTE,
    sizeCalculation: (_, key) => key.length + 100,
  });

  /** A query is often a one-off, such as a search. It must earn its place. */
  function isWorthKeeping(key: string): boolean {
    if (!key.includes("?") || askedFor.get(key)) return true;
    askedFor.set(key, true);
    return false;
  }

  const pages = createStorefrontCache<Page>({
    maxSize: 32 * MEGABYTE,
    maxEntrySize: MEGABYTE,
    sizeCalculation: (page, key) => page.body.length + key.length + HEADERS_SIZE,
  });
  return { ...pages, isWorthKeeping };
}

export type PageCache = ReturnType<typeof createPageCache>;
