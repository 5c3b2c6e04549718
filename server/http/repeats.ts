import type { Request as Incoming } from "express";
import { LRUCache } from "lru-cache";
import { HOUR } from "~/lib/clock";
import { REPEAT_KEY } from "~/lib/repeats";

type Handler = (request: Request) => Promise<Response>;

interface Answer {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer | null;
}

const MOST_BYTES = 4 * 1024 * 1024;

/** Only the page that sent the form knows the key, so it must be too long to guess. */
function keyOf(incoming: Incoming): string | undefined {
  const key = incoming.get(REPEAT_KEY) ?? "";
  const isForm = incoming.method === "POST" && !incoming.path.startsWith("/api/");
  return isForm && /^[\w-]{30,80}$/.test(key) ? `${key} ${incoming.originalUrl}` : undefined;
}

async function read(response: Response): Promise<Answer> {
  const body = response.body && (await response.arrayBuffer());
  return { status: response.status, headers: [...response.headers], body };
}

/**
 * A form whose answer was lost on the way is sent again with the same key. It then gets the first
 * answer, and nothing is done twice. A refusal did nothing, so that form is read afresh.
 */
export function oncePerKey() {
  const running = new Map<string, { incoming: Incoming; answer: Promise<Answer> }>();
  const done = new LRUCache<string, Answer>({
    ttl: 12 * HOUR,
    maxSize: MOST_BYTES,
    sizeCalculation: ({ headers, body }, key) =>
      key.length + String(headers).length + (body?.byteLength ?? 0) + 500,
  });

  async function run(key: string, request: Request, handle: Handler): Promise<Answer> {
    try {
      // With the sender's own signal, Remix would drop the answer to an action that goes on.
      const answer = await read(await handle(new Request(request, { signal: null })));
      if (answer.status < 400) done.set(key, answer);
      return answer;
    } finally {
      running.delete(key);
    }
  }

  async function answerTo(key: string, incoming: Incoming, start: () => Promise<Answer>) {
    for (let first = running.get(key); first; first = running.get(key)) {
      // Its sender has given up on it, so the rest of it will never come.
      if (!first.incoming.complete) first.incoming.socket.destroy();
      await Promise.allSettled([first.answer]);
    }
    const known = done.get(key);
    if (known) return known;

    const answer = start();
    running.set(key, { incoming, answer });
    return answer;
  }

  return async (incoming: Incoming, request: Request, handle: Handler): Promise<Response> => {
    const key = keyOf(incoming);
    if (!key) return handle(request);
    const { body, ...init } = await answerTo(key, incoming, () => run(key, request, handle));
    return new Response(body, init);
  };
}
