import { createRemixRequest } from "@remix-run/express/dist/server.js";
import type { Request, RequestHandler, Response } from "express";
import * as build from "virtual:remix/server-build";
import { SHARED } from "~/web/caching";
import { REQUEST_ID } from "~/web/request-id";
import { compress, encodingFor, forSharing, sendPage, withOwnBody } from "./page";
import { cacheKey, type PageCache } from "./page-cache";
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

  async function serve(request: Request, response: Response): Promise<void> {
    const key = cacheKey(request);
    const keep = key && cache.reserve(key);
    const answer = await once(request, createRemixRequest(request, response), (forApp) =>
      handlerFor(request.path)(forApp, { ip: request.ip }),
    );
    for (const [name, value] of answer.headers) response.append(name, value);
    response.status(answer.status);
    if (!answer.body) return void response.end();

    const isText = TEXT.test(answer.headers.get("Content-Type") ?? "");
    if (!isText || answer.headers.has("Content-Disposition")) {
      return sendStream(answer.body, response, isText ? encodingFor(request) : undefined);
    }

    // These two stay on the response, and out of a page that others may be given.
    const { [REQUEST_ID]: requestId, "set-cookie": cookies, ...headers } = response.getHeaders();
    const body = Buffer.from(await answer.arrayBuffer());
    let page = compress(request, { status: answer.status, headers, body });

    if (keep && headers["cache-control"] === SHARED && !answer.headers.has("Set-Cookie")) {
      page = forSharing(page);
      if (cache.isWorthKeeping(key)) keep(withOwnBody(page));
    }
    sendPage(request, response, page);
  }

  return (request, response, next) => void serve(request, response).catch(next);
}
