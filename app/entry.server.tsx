import type {
  AppLoadContext,
  EntryContext,
  HandleDataRequestFunction,
  HandleErrorFunction,
} from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { ScriptMark } from "~/components/document";
import { partFinder } from "~/components/mark-parts";
import { setCaching } from "~/web/caching";
import { contentSecurityPolicy, SCRIPT_MARK, unmarkScripts } from "~/web/content-security";
import { loggablePath, REQUEST_ID } from "~/web/request-id";
import { shareExceptWith } from "~/web/sharing";
import { redirectInstead } from "~/web/storefront/redirects";
import { noticeDamage } from "~/workflows/health/troubles";
import { log } from "~/workflows/shop";
import { startShop } from "~/workflows/startup/start";

// Here rather than in the server, so that remix-serve and the dev server are whole shops too.
await startShop();

/** Pages work without their scripts, so on a slow line the words and pictures should come first. */
const withScriptsLast = (html: string) =>
  html.replaceAll('<link rel="modulepreload"', '<link rel="modulepreload" fetchpriority="low"');

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
  { sharing }: AppLoadContext,
) {
  const redirect = redirectInstead(request, status);
  if (redirect) return redirect;

  const finder = partFinder();
  const page = (
    <ScriptMark.Provider value={SCRIPT_MARK}>
      <RemixServer context={context} url={request.url} />
    </ScriptMark.Provider>
  );
  const marked = `<!DOCTYPE html>${renderToString(sharing ? finder.marking(page) : page)}`;
  const scripts = unmarkScripts(import.meta.env.PROD ? withScriptsLast(marked) : marked);
  const { html, parts } = finder.unmark(scripts.html);
  sharing?.parts.push(...parts);

  headers.set("Content-Type", "text/html; charset=utf-8");
  setCaching(headers, request, status);
  // The dev server adds scripts and a socket of its own.
  if (import.meta.env.PROD)
    headers.set("Content-Security-Policy", contentSecurityPolicy(scripts.hashes));
  return new Response(html, { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = (response, { request, context }) => {
  // Data has no parts to fill in, and the layout's says who the visitor is.
  const isLayout = new URL(request.url).searchParams.get("_data") === "routes/_shop+/_layout";
  if (isLayout) shareExceptWith(context, () => true);
  setCaching(response.headers, request, response.status);
  return redirectInstead(request, response.status) ?? response;
};

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  noticeDamage(error);
  const requestId = request.headers.get(REQUEST_ID);
  const path = loggablePath(new URL(request.url).pathname);
  log.error({ err: error, requestId, method: request.method, path }, "A request failed");
};
