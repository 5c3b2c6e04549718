import { createRemixRequest } from "@remix-run/express/dist/server.js";
import type { AppLoadContext } from "@remix-run/node";
import type { Request as Incoming, RequestHandler, Response as Outgoing } from "express";
import * as build from "virtual:remix/server-build";
import { answerApi } from "~/web/api/answer";
import { SHARED } from "~/web/caching";
import { withoutPersonalCookies } from "~/web/cookies";
import { REQUEST_ID } from "~/web/request-id";
import type { Sharing } from "~/web/sharing";
import { compress, encodingFor, forSharing, sendPage, type Page } from "./page";
import { cacheKey, isPersonal, type PageCache } from "./page-cache";
import { personalPage } from "./personal-page";
import { oncePerKey } from "./repeats";
import { handlersBySection } from "./sections";
import { sendStream } from "./stream";

const TEXT = /^(text\/|application\/(json|xml))/;

/**
 * Runs the app. A page goes out compressed in one piece, and into the cache if the app allows it.
 * Media and downloads, which can be large, are streamed.
 */
export function remix(cache: PageCache): RequestHandler {
  const handlerFor = handlersBySection(build);
  const once = oncePerKey();

  function ask(incoming: Incoming, request: Request, sharing?: Sharing): Promise<Response> {
    const context: AppLoadContext = { ip: incoming.ip, sharing };
    // The API's one route does no more than this, and Remix takes a while to find it.
    const handle = incoming.path.startsWith("/api/") ? answerApi : handlerFor(incoming.path);
    return once(incoming, request, (forApp) => handle(forApp, context));
  }

  async function serve(incoming: Incoming, outgoing: Outgoing): Promise<void> {
    const request = createRemixRequest(incoming, outgoing);
    const key = cacheKey(incoming);
    let shared = key ? cache.find(key) : undefined;

    if (key && !shared && cache.isWorthKeeping(key)) {
      // The app is not told who is asking, so nothing of theirs can reach the cache.
      const sharing: Sharing = { checks: [], exceptions: [], parts: [] };
      const answer = await ask(incoming, withoutPersonalCookies(request), sharing);
      if (isShared(answer) && sharing.checks.length > 0) {
        const page = compress(incoming, await pageOf(answer, outgoing), "tight");
        shared = cache.keep(key, page, sharing);
      } else if (!isPersonal(incoming)) {
        return send(answer, incoming, outgoing);
      }
    }

    const page = shared && isPersonal(incoming) ? await personalPage(shared, request) : shared;
    if (page) sendPage(incoming, outgoing, page);
    else await send(await ask(incoming, request), incoming, outgoing);
  }

  return (incoming, outgoing, next) => void serve(incoming, outgoing).catch(next);
}

const isShared = ({ headers }: Response) =>
  headers.get("Cache-Control") === SHARED && !headers.has("Set-Cookie");

async function pageOf(answer: Response, outgoing: Outgoing): Promise<Page> {
  // These two stay on the response, and out of a page that others may be given.
  const { [REQUEST_ID]: requestId, "set-cookie": cookies, ...ours } = outgoing.getHeaders();
  const { "set-cookie": appCookies, ...apps } = Object.fromEntries(answer.headers);
  const body = Buffer.from(await answer.arrayBuffer());
  return { status: answer.status, headers: { ...ours, ...apps }, body };
}

async function send(answer: Response, incoming: Incoming, outgoing: Outgoing): Promise<void> {
  for (const [name, value] of answer.headers) outgoing.append(name, value);
  outgoing.status(answer.status);
  if (!answer.body) return void outgoing.end();

  const isText = TEXT.test(answer.headers.get("Content-Type") ?? "");
  if (!isText || answer.headers.has("Content-Disposition")) {
    return sendStream(answer.body, outgoing, isText ? encodingFor(incoming) : undefined);
  }
  const page = compress(incoming, await pageOf(answer, outgoing));
  sendPage(incoming, outgoing, isShared(answer) ? forSharing(page) : page);
}
