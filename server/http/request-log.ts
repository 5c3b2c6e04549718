import { randomUUID } from "node:crypto";
import type { RequestHandler } from "express";
import { loggablePath, REQUEST_ID } from "~/web/request-id";
import { log } from "~/workflows/shop";

/** Gives each request an id, which the answer and every log line about it carry. */
export const requestLog: RequestHandler = (request, response, next) => {
  const started = performance.now();
  const requestId = randomUUID();
  request.headers[REQUEST_ID] = requestId;
  response.setHeader(REQUEST_ID, requestId);

  response.on("finish", () => {
    const path = loggablePath(request.originalUrl);
    const status = response.statusCode;
    const isRoutine = status < 400 && /^\/(assets\/|media\/|health)/.test(path);
    const ms = Math.round(performance.now() - started);
    log[isRoutine ? "debug" : "info"](
      { requestId, method: request.method, path, status, ms },
      "Request",
    );
  });
  next();
};
