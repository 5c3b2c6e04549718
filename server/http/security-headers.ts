import type { RequestHandler } from "express";
import { shop } from "~/workflows/shop";

export function securityHeaders(): RequestHandler {
  const headers = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    // Not "no-referrer", under which browsers send "Origin: null" with our own forms.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    ...(shop().address.startsWith("https:") && { "Strict-Transport-Security": "max-age=31536000" }),
  };
  return (_request, response, next) => {
    response.set(headers);
    next();
  };
}
