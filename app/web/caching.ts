import { hasPersonalCookie } from "./cookies";

/** The page cache keeps what is marked with this, and nothing else. Browsers ask again each time. */
export const SHARED = "public, no-cache";
export const PRIVATE = "private, no-store";

/** Pages that look the same to everyone, but for their personal parts. Their loaders use `shared`. */
export const STOREFRONT =
  /^\/((collections|product|pages)\/[^/]+|review|delivery|returns|privacy)?$/;

/** A loader keeps its page out of the cache by answering with `PRIVATE`. */
export function setCaching(headers: Headers, request: Request, status: number): void {
  const isShared =
    headers.get("Cache-Control") !== PRIVATE &&
    status === 200 &&
    (request.method === "GET" || request.method === "HEAD") &&
    !hasPersonalCookie(request.headers.get("Cookie")) &&
    STOREFRONT.test(new URL(request.url).pathname);
  headers.set("Cache-Control", isShared ? SHARED : PRIVATE);
}
