import { createRemixRequest } from "@remix-run/express/dist/server.js";
import type { Request as Incoming, RequestHandler, Response as Outgoing } from "express";
import * as build from "virtual:remix/server-build";
import { answerApi } from "~/web/api/answer";
import { SHARED } from "~/web/caching";
import { withoutPersonalCookies } from "~/web/cookies";
import { REQUEST_ID } from "~/web/request-id";
import type { Sharing } from "~/web/sharing";
import { compress, encodingFor, forSharing, sendPage, type Page } from "./page";
import { cacheKey, isPersonal, type PageCache } from "./page-cache";
import { pageForVisitor } from "./personal-page";
import { oncePerKey } from "./repeats";
import { handlersBySection } from "./sections";
import { sendStream } from "./stream";

const TEXT = /^(text\/|application\/(json|xml))/;

/** Text is held whole. The rest has no body, or is streamed. */
type Answer = Page | Response;

const isText = ({ headers }: Response) => TEXT.test(headers.get("Content-Type") ?? "");

const isShared = (answer: Answer): answer is Page =>
  !(answer instanceof Response) &&
  answer.headers["cache-control"] === SHARED &&
  !answer.headers["set-cookie"];

/**
 * Runs the app. A page goes out compressed in one piece, and into the cache if the app allows it.
 * Media and downloads, which can be large, are streamed.
 */
export function remix(cache: PageCache): RequestHandler {
  const handlerFor = handlersBySection(build);
  const once = oncePerKey();

  async function ask(incoming: Incoming, request: Request, sharing?: Sharing): Promise<Answer> {
    const context = { ip: incoming.ip, sharing };
    if (incoming.path.startsWith("/api/")) {
      const { status, headers, json } = await answerApi(request, context);
      return pageOf(status, headers, Buffer.from(json ?? ""));
    }

    const handle = handlerFor(incoming.path);
    const answer = await once(incoming, request, (forApp) => handle(forApp, context));
    const { status, headers, body } = answer;
    if (!body || !isText(answer) || headers.has("Content-Disposition")) return answer;
    return pageOf(status, headers, Buffer.from(await answer.arrayBuffer()));
  }

  async function serve(incoming: Incoming, outgoing: Outgoing): Promise<void> {
    const request = createRemixRequest(incoming, outgoing);
    const key = cacheKey(incoming);

    if (key && cache.wants(key)) {
      // The app is not told who is asking, so nothing of theirs can reach the cache.
      const sharing: Sharing = { checks: [], exceptions: [], parts: [] };
      const answer = await ask(incoming, withoutPersonalCookies(request), sharing);
      if (isShared(answer) && sharing.checks.length > 0) {
        const headers = { ...commonHeaders(outgoing), ...answer.headers };
        const kept = cache.keep(key, incoming, { ...answer, headers }, sharing);
        const page = await pageForVisitor(kept, incoming);
        if (page) return sendPage(incoming, outgoing, page);
      } else if (!isPersonal(incoming)) {
        return send(answer, incoming, outgoing);
      }
    }
    await send(await ask(incoming, request), incoming, outgoing);
  }

  return (incoming, outgoing, next) => void serve(incoming, outgoing).catch(next);
}

function pageOf(status: number, headers: Headers, body: Buffer): Page {
  const cookies = headers.has("Set-Cookie") && { "set-cookie": headers.getSetCookie() };
  return { status, headers: { ...Object.fromEntries(headers), ...cookies }, body };
}

/** What every answer has, less the two that are one request's own. */
function commonHeaders(outgoing: Outgoing) {
  const { [REQUEST_ID]: requestId, "set-cookie": cookies, ...headers } = outgoing.getHeaders();
  return headers;
}

async function send(answer: Answer, incoming: Incoming, outgoing: Outgoing): Promise<void> {
  if (answer instanceof Response) {
    for (const [name, value] of answer.headers) outgoing.append(name, value);
    outgoing.status(answer.status);
    if (!answer.body) return void outgoing.end();
    return sendStream(answer.body, outgoing, isText(answer) ? encodingFor(incoming) : undefined);
  }

  // The server may have set a cookie of its own.
  const { "set-cookie": cookies, ...headers } = answer.headers;
  if (cookies) outgoing.append("Set-Cookie", cookies);
  const page = compress(incoming, { ...answer, headers });
  sendPage(incoming, outgoing, isShared(answer) ? forSharing(page) : page);
}
