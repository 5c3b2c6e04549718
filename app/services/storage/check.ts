import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { SECOND } from "~/lib/clock";
import type { Bucket } from "./s3";
import { StorageError, type Storage } from "./storage";

async function isListed(storage: Storage, name: string): Promise<boolean> {
  for await (const file of storage.list(name)) if (file.name === name) return true;
  return false;
}

/** Asks for a file as a customer's browser would, with no key. Answers with what is wrong. */
async function problemFetching(publicUrl: string, name: string): Promise<string | undefined> {
  const signal = AbortSignal.timeout(10 * SECOND);
  const answer = await fetch(`${publicUrl}/${name}`, { signal })
    .then(async (response) => ({ status: response.status, body: await response.text() }))
    .catch(() => undefined);

  if (!answer) return "does not answer";
  if (answer.status === 200 && answer.body === name) return undefined;
  if ([400, 401, 403].includes(answer.status)) {
    return `is not public (it answers ${answer.status}). Allow anyone to read the bucket, or unset S3_PUBLIC_URL`;
  }
  return `does not lead to this bucket's files (it answers ${answer.status}). It may need the bucket's name at its end`;
}

/** Writes a small file, reads and lists it, and removes it. Throws a `StorageError` that says why not. */
export async function checkStorage(storage: Storage, publicUrl?: string): Promise<void> {
  const name = `check-${randomUUID()}.txt`;
  const failure = (reason: string) => new StorageError(storage.place, reason);

  await storage.put(name, Buffer.from(name), "text/plain");
  try {
    const file = await storage.get(name);
    if (!file || (await text(file.body)) !== name) throw failure("a file did not read back");
    if (!(await isListed(storage, name))) throw failure("a file that was written is not listed");

    const problem = publicUrl && (await problemFetching(publicUrl, name));
    if (problem) throw failure(`S3_PUBLIC_URL (${publicUrl}) ${problem}`);
  } finally {
    await storage.remove(name);
  }
}

/** As `checkStorage`. Dashboards often show an endpoint with the bucket in it, which half works. */
export function checkBucket(settings: Bucket, storage: Storage, publicUrl?: string): Promise<void> {
  return checkStorage(storage, publicUrl).catch((error: unknown) => {
    const { bucket, endpoint } = settings;
    const { hostname, pathname } = new URL(endpoint);
    if (!pathname.endsWith(`/${bucket}`) && !hostname.startsWith(`${bucket}.`)) throw error;

    const advice = `its endpoint (${endpoint}) has the bucket's name in it. Take the name out, and move any files out of the bucket's folder "${bucket}/"`;
    throw new StorageError(storage.place, `${advice}. ${(error as Error).message}`);
  });
}
