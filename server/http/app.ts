import type { RequestListener } from "node:http";
import { fileURLToPath } from "node:url";
import express, { type ErrorRequestHandler } from "express";
import sirv from "sirv";
import { log, shop } from "~/workflows/shop";
import { noteArrival } from "./arrival";
import { sendPage } from "./page";
import { cacheKey, createPageCache } from "./page-cache";
import { pageForVisitor } from "./personal-page";
import { readQuery } from "./query";
import { remix } from "./remix";
import { requestLog } from "./request-log";
import { securityHeaders } from "./security-headers";
import { discardUnreadBody } from "./unread-body";

// Relative to the built server, which is the only place that this file runs.
const CLIENT = fileURLToPath(new URL("../client", import.meta.url));

const staticFiles = () =>
  sirv(CLIENT, {
    etag: true,
    gzip: true,
    brotli: true,
    extensions: [],
    setHeaders(response, path) {
      const isHashed = path.startsWith("/assets/");
      response.setHeader(
        "Cache-Control",
        isHashed ? "public, max-age=31536000, immutable" : "public, max-age=3600",
      );
    },
  });

/** What reaches here never became a request that the app could read: a bad Host, or TRACE. */
const unreadableRequest: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  log.warn({ reason: String(error) }, "A request could not be read");
  response.status(400).json({ message: "That request could not be read." });
};

export function createApp(): RequestListener {
  const cache = createPageCache();
  const app = express();
  app.disable("x-powered-by");
  app.set("env", "production");
  app.set("query parser", false);
  app.set("trust proxy", shop().config.proxyHops);
  app.use(
    requestLog,
    discardUnreadBody,
    securityHeaders(),
    readQuery,
    staticFiles(),
    remix(cache),
    unreadableRequest,
  );

  // A cached page is answered ahead of Express, which would take longer than all the rest.
  return (request, response) => {
    const cookie = noteArrival(request);
    if (cookie) response.setHeader("Set-Cookie", cookie);
    const key = cacheKey(request);
    if (!key) return void app(request, response);

    void cache
      .find(key)
      .then((page) => page && pageForVisitor(page, request))
      // The app meets the same fault, and has an answer for it.
      .catch(() => undefined)
      .then((page) => (page ? sendPage(request, response, page) : app(request, response)));
  };
}
