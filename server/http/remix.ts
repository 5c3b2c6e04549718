import { createRemixRequest, sendRemixResponse } from "@remix-run/express/dist/server.js";
import type { Request, RequestHandler, Response } from "express";
import * as build from "virtual:remix/server-build";
import { SHARED } from "~/web/caching";
import { REQUEST_ID } from "~/web/request-id";
import { compress, forSharing, sendPage, withOwnBody } from "./page";
import { cacheKey, type PageCache } from "./page-cache";
import { handlersBySection } from "./sections";

const TEXT = /^(text\/|application\/(json|xml))/;

/** Runs the app. Text goes out compressed in one piece, and into the cache if the app allows it. */
export function remix(cache: PageCache): RequestHandler {
  const handlerFor = handlersBySection(build);

  async function serve(request: Request, response: Response): Promise<void> {
    const key = cacheKey(request);
    const keep = key && cache.reserve(key);
    const answer = await handlerFor(request.path)(createRemixRequest(request, response), {
      ip: request.ip,
    });
    if (!answer.body || !TEXT.test(answer.headers.get("Content-Type") ?? "")) {
      return sendRemixResponse(response, answer);
    }

    for (const [name, value] of answer.headers) response.append(name, value);
    const { [REQUEST_ID]: requestId, ...headers } = response.getHeaders();
    const body = Buffer.from(await answer.arrayBuffer());
    let page = compress(request, { status: answer.status, headers, body });

    if (keep && headers["cache-control"] === SHARED && !headers["set-cookie"]) {
      page = forSharing(page);
      if (cache.isWorthKeeping(key)) keep(withOwnBody(page));
    }
    sendPage(request, response, page);
  }

  return (request, response, next) => void serve(request, response).catch(next);
}
