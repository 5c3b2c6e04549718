import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { SECOND } from "~/lib/clock";

interface Sending {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export type Send = (url: string, request: Sending) => Promise<{ status: number; text: string }>;

export interface Connection {
  apiUrl: string;
  secretKey: string;
  /** The demo passes its practice gateway here. */
  send?: Send;
  timeout?: number;
}

/**
 * "refused" is Paystack's own no. "unknown" is everything else (a timeout, 429, 5xx, a page of
 * HTML): the call may or may not have taken effect.
 */
export type Answer<Data> =
  { outcome: "ok"; data: Data } | { outcome: "refused" | "unknown"; reason: string };

const envelope = z.object({
  status: z.boolean(),
  message: z.string().catch(""),
  data: z.unknown().optional(),
});

const ID = /([{,]\s*"(?:id|transaction|transaction_id|dispute)"\s*:\s*)(\d+)(?=\s*[,}])/g;

/** Reads ids as text: they are 64-bit, and JSON.parse rounds numbers above 2^53. */
export const parseJson = (json: string): unknown => JSON.parse(json.replace(ID, '$1"$2"'));

/** With `fetch`, a paid checkout takes about 6% more of the processor. */
const overHttp: Send = async (url, { body, ...options }) => {
  const client = url.startsWith("https:") ? https : http;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    client.request(url, options, resolve).on("error", reject).end(body);
  });
  return { status: response.statusCode ?? 0, text: await text(response) };
};

/** One request and all of its answer, or a rejection when the time is up. */
function exchange(connection: Connection, path: string, body?: object) {
  const { apiUrl, secretKey, send = overHttp, timeout = 15 * SECOND } = connection;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeout);
  return send(apiUrl + path, {
    method: body ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${secretKey}`,
      "Content-Type": "application/json",
      "User-Agent": "Shea",
    },
    body: body && JSON.stringify(body),
    signal: patience.signal,
  }).finally(() => clearTimeout(timer));
}

export async function call<Data>(
  connection: Connection,
  path: string,
  shape: z.ZodType<Data>,
  body?: object,
): Promise<Answer<Data>> {
  try {
    const { status, text } = await exchange(connection, path, body);
    if (status === 429 || status >= 500) {
      return { outcome: "unknown", reason: `Paystack answered ${status}` };
    }

    const reply = envelope.parse(parseJson(text));
    if (!reply.status) return { outcome: "refused", reason: reply.message };
    return { outcome: "ok", data: shape.parse(reply.data) };
  } catch (error) {
    const unreadable = error instanceof SyntaxError || error instanceof z.ZodError;
    const reason = unreadable ? "Paystack's answer could not be read" : "Paystack did not answer";
    return { outcome: "unknown", reason };
  }
}
