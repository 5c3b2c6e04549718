import type { IncomingMessage } from "node:http";
import { PRIVATE } from "~/web/caching";
import { currentCartOwner } from "~/web/guards";
import { currentVisitor } from "~/web/storefront/visitor";
import { withBody, plainBody, type Page } from "./page";
import { isPersonal, type SharedPage } from "./page-cache";

/** The guards tell who is asking by the cookies alone. */
const forGuards = ({ headers }: IncomingMessage) =>
  new Request("http://localhost/", { headers: { Cookie: headers.cookie ?? "" } });

/** A shared page with the visitor's own parts in it. Nothing, if they need a page of their own. */
export async function pageForVisitor(
  page: SharedPage,
  incoming: IncomingMessage,
): Promise<Page | undefined> {
  if (!isPersonal(incoming)) return page;

  if (page.exceptions.length > 0) {
    const cartOwner = await currentCartOwner(forGuards(incoming));
    if (page.exceptions.some((applies) => applies(cartOwner))) return undefined;
  }

  const { etag, ...headers } = page.headers;
  const own = { ...page, headers: { ...headers, "cache-control": PRIVATE } };
  if (page.parts.length === 0) return own;

  const visitor = await currentVisitor(forGuards(incoming));
  const shared = plainBody(page, page.plainSize);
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
