import type { RequestHandler } from "express";
import { PastFormLimits, readFields } from "~/lib/form-limits";

/** Ahead of every route, so that none can forget it. */
export const queryLimits: RequestHandler = (request, response, next) => {
  const start = request.url.indexOf("?");
  try {
    if (start !== -1) readFields(request.url.slice(start + 1));
  } catch (error) {
    if (!(error instanceof PastFormLimits)) throw error;
    return void response.status(400).json({ message: error.message });
  }
  next();
};
