import { fileURLToPath } from "node:url";
import { createRequestHandler } from "@remix-run/express";
import compression from "compression";
import express, { type Express } from "express";
import * as build from "virtual:remix/server-build";
import { shop } from "~/workflows/shop";
import { requestLog } from "./request-log";
import { securityHeaders } from "./security-headers";
import { discardUnreadBody } from "./unread-body";

// Relative to the built server, which is the only place that this file runs.
const CLIENT = fileURLToPath(new URL("../client", import.meta.url));

export function createApp(): Express {
  const app = express();
  app.disable("x-powered-by");
  app.set("env", "production");
  app.set("trust proxy", shop().config.proxyHops);

  app.use(requestLog);
  app.use(discardUnreadBody);
  app.use(securityHeaders());
  app.use(compression());
  app.use("/assets", express.static(`${CLIENT}/assets`, { immutable: true, maxAge: "1y" }));
  app.use(express.static(CLIENT, { maxAge: "1h", index: false, redirect: false }));
  app.use(
    createRequestHandler({ build, mode: "production", getLoadContext: ({ ip }) => ({ ip }) }),
  );
  return app;
}
