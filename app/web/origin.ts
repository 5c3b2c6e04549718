import { shop } from "~/workflows/shop";

/** The shop's public origin. The demo has none of its own, and takes the request's. */
export function originOf(request: Request): string {
  return shop().config.shopUrl ?? new URL(request.url).origin;
}

export function isSecure(request: Request): boolean {
  return originOf(request).startsWith("https:");
}

function comesFromElsewhere(request: Request): boolean {
  const { headers } = request;
  const site = headers.get("Sec-Fetch-Site");
  if (site === "cross-site" || site === "same-site") return true;

  // A request with none of these headers is not from a browser, so it has no cookies to borrow.
  const source = headers.get("Origin") ?? headers.get("Referer");
  if (source === null) return false;
  return !URL.canParse(source) || new URL(source).origin !== originOf(request);
}

/** Remix's own check skips `?_data=` posts and resource routes, so every write passes here. */
export function requireSameOrigin(request: Request): void {
  const isWrite = request.method !== "GET" && request.method !== "HEAD";
  if (isWrite && comesFromElsewhere(request)) {
    throw new Response("This form was sent from another site.", { status: 403 });
  }
}
