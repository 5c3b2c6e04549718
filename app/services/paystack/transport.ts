import { once } from "node:events";
import { z } from "zod";
import { SECOND } from "~/lib/clock";

export interface Connection {
  apiUrl: string;
  secretKey: string;
  /** The demo passes its practice gateway here. */
  send?: (url: string, request: RequestInit) => Promise<Response>;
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

/** One request and all of its answer, or a rejection when the time is up. */
async function exchange(connection: Connection, path: string, body?: object) {
  const { apiUrl, secretKey, send = fetch, timeout = 15 * SECOND } = connection;
  // A garbage collection can part a request from its signal, so the timer does not depend on it.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeout);
  const timeIsUp = once(patience.signal, "abort").then(() =>
    Promise.reject(new Error("Timed out")),
  );

  async function ask() {
    const response = await send(apiUrl + path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${secretKey}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      redirect: "manual",
      signal: patience.signal,
    });
    return { status: response.status, text: await response.text() };
  }
  return Promise.race([ask(), timeIsUp]).finally(() => clearTimeout(timer));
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
