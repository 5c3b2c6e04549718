import type { Readable } from "node:stream";

/** Where files are kept: a folder or a bucket. Every failure is a `StorageError`. */
export interface Storage {
  /** "the bucket shop-media", for messages to the operator. */
  place: string;
  put(name: string, bytes: Uint8Array, contentType: string): Promise<void>;
  /** Streams a file from disk, however large it is. */
  putFile(name: string, path: string, contentType: string): Promise<void>;
  get(name: string, range?: ByteRange): Promise<StoredFile | undefined>;
  sizeOf(name: string): Promise<number | undefined>;
  /** In order of name. */
  list(prefix?: string): AsyncIterable<ListedFile>;
  /** Removing what is not there is no failure. */
  remove(name: string): Promise<void>;
}

/** Both ends count, as in HTTP, and lie within the file. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredFile {
  body: Readable;
  /** Of the body, which for a range is less than the file. */
  size: number;
}

export interface ListedFile {
  name: string;
  size: number;
  modifiedAt: number;
}

export class StorageError extends Error {
  constructor(place: string, cause: unknown) {
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    super(`Cannot use ${place}: ${reason}`, { cause });
    this.name = "StorageError";
  }
}
