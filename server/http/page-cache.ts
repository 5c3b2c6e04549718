import type { IncomingMessage } from "node:http";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { lookForChanges } from "~/domain/storefront/changes";
import { STOREFRONT } from "~/web/caching";
import { hasPersonalCookie } from "~/web/cookies";
import { wantsLite } from "~/web/lite";
import { hasNotice } from "~/web/notices";
import type { Sharing } from "~/web/sharing";
import { compress, encodingFor, forSharing, withOwnBody, type Page } from "./page";

const MEGABYTE = 1024 * 1024;
/** Its headers, and what its checks and parts hold on to. */
const BESIDE_THE_BODY = 12 * 1024;

const PUBLIC_DATA = /^\/(api\/products|sitemap\.xml)/;

/** The page that a new visitor is sent, with what the app said of it. */
export type SharedPage = Page & Sharing & { plainSize: number };

const pathOf = ({ url = "" }: IncomingMessage) => url.split("?", 1)[0] ?? "";

/** Whether it may need more than a new visitor's page. Cookies play no part in public data. */
export const isPersonal = (request: IncomingMessage) =>
  hasPersonalCookie(request.headers.cookie) && !PUBLIC_DATA.test(pathOf(request));

/** Everything in a request that a shared page can depend on. Nothing, for one that cannot share. */
export function cacheKey(request: IncomingMessage): string | undefined {
  const { method, url, headers } = request;
  const path = pathOf(request);
  if (method !== "GET" || headers.origin || hasNotice(headers.cookie)) return undefined;
  if (!STOREFRONT.test(path) && !PUBLIC_DATA.test(path)) return undefined;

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
  const pages = new LRUCache<string, SharedPage>({
    maxSize: 32 * MEGABYTE,
    maxEntrySize: MEGABYTE,
    sizeCalculation: (page, key) => page.body.length + key.length + BESIDE_THE_BODY,
  });

  let nextLook: Promise<void> | undefined;
  /** One look at the database serves every request that came before it. */
  async function look(): Promise<void> {
    await setImmediate();
    nextLook = undefined;
    lookForChanges();
  }

  return {
    async find(key: string): Promise<SharedPage | undefined> {
      if (!pages.has(key)) return undefined;
      await (nextLook ??= look());
      const page = pages.get(key);
      if (!page || page.checks.every((isCurrent) => isCurrent())) return page;
      pages.delete(key);
      return undefined;
    },

    /** Whether to make the page and keep it. A query is often a one-off, and must earn its place. */
    wants(key: string): boolean {
      if (pages.has(key)) return false;
      if (!key.includes("?") || askedFor.get(key)) return true;
      askedFor.set(key, true);
      return false;
    },

    keep(key: string, request: IncomingMessage, plain: Page, sharing: Sharing): SharedPage {
      const page = withOwnBody(forSharing(compress(request, plain, "tight")));
      const kept = { ...page, ...sharing, plainSize: plain.body.length };
      pages.set(key, kept);
      return kept;
    },
  };
}

export type PageCache = ReturnType<typeof createPageCache>;
