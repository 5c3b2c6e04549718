import type { RequestHandler } from "express";
import { PastFormLimits, readFields } from "~/lib/form-limits";

/** Reads a query as a form is read. It is ahead of every route, so that none can forget it. */
export const readQuery: RequestHandler = (request, response, next) => {
  const start = request.url.indexOf("?") + 1;
  if (start === 0) return next();
  try {
    const sent = request.url.slice(start);
    const read = String(readFields(sent));
    // The app takes its address from `originalUrl`.
    if (read !== String(new URLSearchParams(sent))) {
      request.originalUrl = request.url.slice(0, start) + read;
    }
  } catch (error) {
    if (!(error instanceof PastFormLimits)) throw error;
    return void response.status(400).json({ message: error.message });
  }
  next();
};
