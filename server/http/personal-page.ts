import { PRIVATE } from "~/web/caching";
import { currentCartOwner } from "~/web/guards";
import { currentVisitor } from "~/web/storefront/visitor";
import { withBody, plainBody, type Page } from "./page";
import type { SharedPage } from "./page-cache";

/** A shared page with one visitor's own parts in it. Nothing, if they need a page of their own. */
export async function personalPage(page: SharedPage, request: Request): Promise<Page | undefined> {
  if (page.exceptions.length > 0) {
    const cartOwner = await currentCartOwner(request);
    if (page.exceptions.some((applies) => applies(cartOwner))) return undefined;
  }

  const { etag, ...headers } = page.headers;
  const own = { ...page, headers: { ...headers, "cache-control": PRIVATE } };
  if (page.parts.length === 0) return own;

  const visitor = await currentVisitor(request);
  const shared = plainBody(page);
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const { start, end, htmlFor } of page.parts) {
    const html = htmlFor(visitor);
    if (html === undefined) continue;
    pieces.push(shared.subarray(copied, start), Buffer.from(html));
    copied = end;
  }
  return withBody(own, Buffer.concat([...pieces, shared.subarray(copied)]));
}
