import type { IncomingMessage } from "node:http";
import { LRUCache } from "lru-cache";
import { nextChangeByTheClock, shopfrontVersion } from "~/domain/shopfront";
import { now } from "~/lib/clock";
import { hasPersonalCookie } from "~/web/cookies";
import { wantsLite } from "~/web/lite";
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

/** The pages of the shopfront as it is now. Any change to it ends them all at once. */
export function createPageCache() {
  const pages = new LRUCache<string, Page>({
    maxSize: 48 * MEGABYTE,
    maxEntrySize: MEGABYTE,
    sizeCalculation: (page, key) => page.body.length + key.length + HEADERS_SIZE,
  });
  let edition = { version: NaN, endsAt: 0 };

  function currentEdition() {
    const version = shopfrontVersion();
    if (version !== edition.version || now() >= edition.endsAt) {
      pages.clear();
      edition = { version, endsAt: nextChangeByTheClock() };
    }
    return edition;
  }

  return {
    find(key: string): Page | undefined {
      currentEdition();
      return pages.get(key);
    },

    /** Call it before rendering. It answers with a way to keep the page, if nothing has changed since. */
    reserve(key: string): (page: Page) => void {
      const renderedFrom = currentEdition();
      return (page) => {
        if (currentEdition() === renderedFrom) pages.set(key, page);
      };
    },
  };
}

export type PageCache = ReturnType<typeof createPageCache>;
