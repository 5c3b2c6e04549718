import type { Readable } from "node:stream";

/** Where pictures and videos are kept. A name always holds the same bytes. */
export interface Storage {
  put(name: string, bytes: Uint8Array, contentType: string): Promise<void>;
  get(name: string): Promise<StoredFile | undefined>;
}

export interface StoredFile {
  body: Readable;
  size: number;
}
