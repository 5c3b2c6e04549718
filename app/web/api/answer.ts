import type { AppLoadContext } from "@remix-run/node";
import { Shortage } from "~/domain/stock/availability";
import { tokenHolder } from "~/domain/users/tokens";
import type { User } from "~/lib/users";
import { log } from "~/workflows/shop";
import { PRIVATE, SHARED } from "../caching";
import { clientAddress } from "../client-address";
import { refusalFor } from "../refusals";
import { loggablePath, REQUEST_ID } from "../request-id";
import { REFUSAL_STATUS } from "../responses";
import { shared } from "../sharing";
import { ApiError, Encoded, type Access, type Call } from "./call";
import { CALLS } from "./calls";
import { crossOriginHeaders } from "./cross-origin";
import { parseInput, readInput } from "./input";
import { TOTAL_HEADER } from "./lists";
import { openApiDocument } from "./openapi";

const ROUTES = CALLS.map((call) => ({
  call,
  pattern: new RegExp(`^/api${call.path.replace("{id}", "([^/]+)")}/?$`),
}));

/** Answers any request under /api, always in JSON. Cookies play no part. */
export async function answerApi(request: Request, context: AppLoadContext) {
  const headers = crossOriginHeaders(request);
  if (request.method === "OPTIONS") return { status: 204, headers, json: null };

  const { status, body } = await dispatch(request, context, headers).catch((error: unknown) =>
    failure(error, request),
  );
  headers.set("Content-Type", "application/json; charset=utf-8");
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", PRIVATE);
  if (status === 401) headers.set("WWW-Authenticate", "Bearer");
  return { status, headers, json: body instanceof Encoded ? body.json : JSON.stringify(body) };
}

async function dispatch(request: Request, context: AppLoadContext, headers: Headers) {
  const url = new URL(request.url);
  const method = request.method === "HEAD" ? "GET" : request.method;
  if (method === "GET" && url.pathname === "/api/openapi.json") {
    return { status: 200, body: openApiDocument(CALLS) };
  }

  const { call, id } = route(method, url.pathname, headers);
  const user = admit(request, call.access);
  const input = call.input && parseInput(call.input, await readInput(request, call.method, url));
  const asking = { request, user, id, input, from: clientAddress(context), headers };
  if (method !== "GET" || call.access !== "anyone") {
    return { status: call.status ?? 200, body: await call.run(asking) };
  }

  // A public read never waits. A list's total is part of its answer.
  const { body } = shared(context, () => ({
    body: call.run(asking),
    total: headers.get(TOTAL_HEADER),
  }));
  headers.set("Cache-Control", SHARED);
  return { status: 200, body };
}

function route(method: string, path: string, headers: Headers): { call: Call; id: string } {
  const onPath = ROUTES.filter(({ pattern }) => pattern.test(path));
  if (onPath.length === 0) throw new ApiError(404, "There is no such call");

  const match = onPath.find(({ call }) => call.method === method);
  if (match) return { call: match.call, id: match.pattern.exec(path)?.[1] ?? "" };

  const allowed = [...new Set(onPath.map(({ call }) => call.method))].join(", ");
  headers.set("Allow", allowed);
  throw new ApiError(405, `This path takes ${allowed}`);
}

function admit(request: Request, access: Access): User | null {
  if (access === "anyone") return null;

  const [, token] = /^Bearer +(\S+)/i.exec(request.headers.get("Authorization") ?? "") ?? [];
  // Browser clients that are logged out often send the word that their storage gave them.
  const hasToken = token !== undefined && token !== "null" && token !== "undefined";
  if (!hasToken && access === "cartOwner") return null;

  const user = hasToken ? tokenHolder("api", token) : null;
  if (!user) throw new ApiError(401, "Log in first, and send the token as a Bearer");
  if (access === "admin" && user.role !== "admin")
    throw new ApiError(403, "Only admins may do that");
  return user;
}

async function failure(error: unknown, request: Request) {
  const answer = (status: number, message: string) => ({ status, body: { message } });
  if (error instanceof ApiError) return answer(error.status, error.message);
  if (error instanceof Response) return answer(error.status, await error.text());

  if (error instanceof Shortage) {
    const body = { message: error.summary, detail: error.message };
    return { status: REFUSAL_STATUS[error.kind], body };
  }

  const refusal = refusalFor(error);
  if (refusal) return answer(REFUSAL_STATUS[refusal.kind], refusal.message);

  const requestId = request.headers.get(REQUEST_ID);
  const path = loggablePath(new URL(request.url).pathname);
  log.error({ err: error, requestId, method: request.method, path }, "A request failed");
  return answer(500, "Server Error.");
}
