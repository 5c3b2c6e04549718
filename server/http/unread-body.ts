import type { RequestHandler } from "express";
import { SECOND } from "~/lib/clock";

const PATIENCE = 30 * SECOND;

/**
 * A browser reads no answer until it has sent its whole body. When we refuse one early, the rest
 * is let through and thrown away, for a while, so that the person sees why.
 */
export const discardUnreadBody: RequestHandler = (request, response, next) => {
  response.on("finish", () => {
    if (request.complete) return;
    const timer = setTimeout(() => request.destroy(), PATIENCE).unref();
    request.on("close", () => clearTimeout(timer));
    request.removeAllListeners("data").resume();
  });
  next();
};
