import { PastFormLimits } from "~/lib/form-limits";

export const tooLarge = () =>
  new Response("That is more than the shop can take at once.", { status: 413 });

/** The answer to a form that failed to be read, with the reason when that is one of its limits. */
export function unreadableForm(cause?: unknown): Response {
  if (cause instanceof Response) return cause;
  const reason = cause instanceof PastFormLimits ? cause.message : "That form could not be read.";
  return new Response(reason, { status: 400 });
}

/** Reads a request's body, giving up with a 413 as soon as it passes the limit. */
export async function readBody(request: Request, limit: number): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("Content-Length")) > limit) throw tooLarge();

  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > limit) throw tooLarge();
    chunks.push(part.value);
  }
  return Buffer.concat(chunks);
}
