import { shop } from "~/workflows/shop";
import { IDEMPOTENCY_KEY } from "./call";
import { TOTAL_HEADER } from "./lists";

/** Lets the browser apps named in API_ORIGINS call the API, and no others. */
export function crossOriginHeaders(request: Request): Headers {
  const { apiOrigins } = shop().config;
  const origin = request.headers.get("Origin");
  if (apiOrigins.length === 0) return new Headers();
  if (!origin || !apiOrigins.includes(origin)) return new Headers({ Vary: "Origin" });

  return new Headers({
    Vary: "Origin",
    "Access-Control-Allow-Origin": origin,
    "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
    "Access-Control-Allow-Headers": `Authorization, Content-Type, ${IDEMPOTENCY_KEY}`,
    "Access-Control-Expose-Headers": TOTAL_HEADER,
    "Access-Control-Max-Age": "7200",
  });
}
