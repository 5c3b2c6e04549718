import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import type { S3, S3ServiceException } from "@aws-sdk/client-s3";
import { SECOND } from "~/lib/clock";
import { MEGABYTE } from "~/lib/uploads";
import { StorageError, type ByteRange, type Storage } from "./storage";

export interface Bucket {
  bucket: string;
  endpoint: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/**
 * A file is fetched a piece at a time, each when the last has been taken. So a reader who pauses
 * holds one piece and no connection, and the bucket is never kept waiting until it times out.
 */
const PIECE = MEGABYTE;

/** The library takes long to load and much memory, so it waits until a file is wanted. */
async function connect(settings: Bucket, patience: number): Promise<S3> {
  // Its version is pinned, so its warning that later ones need a newer Node is only noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const { S3 } = await import("@aws-sdk/client-s3");
  const { endpoint, region, accessKeyId, secretAccessKey } = settings;
  return new S3({
    endpoint,
    region,
    credentials: { accessKeyId, secretAccessKey },
    forcePathStyle: true,
    // Left open, this can make the library ask a cloud's metadata service where it is running.
    defaultsMode: "standard",
    // Many S3-compatible services refuse the checksums that Amazon's own expects.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    maxAttempts: 2,
    requestHandler: { connectionTimeout: patience, socketTimeout: patience },
  });
}

/** `patience` is how long the bucket may stay silent, so a large file can take as long as it needs. */
export function s3Storage(settings: Bucket, patience = 10 * SECOND): Storage {
  const Bucket = settings.bucket;
  const place = `the bucket ${Bucket}`;
  let client: Promise<S3> | undefined;

  async function ask<Answer>(call: (s3: S3) => Promise<Answer>): Promise<Answer> {
    try {
      return await call(await (client ??= connect(settings, patience)));
    } catch (error) {
      throw new StorageError(place, error);
    }
  }

  function unlessMissing(error: S3ServiceException): undefined {
    if (error.name !== "NoSuchKey" && error.name !== "NotFound") throw error;
    return undefined;
  }

  function upload(Key: string, Body: Uint8Array | Readable, size: number, ContentType: string) {
    const CacheControl = "max-age=31536000, immutable";
    return ask((s3) =>
      s3.putObject({ Bucket, Key, Body, ContentLength: size, ContentType, CacheControl }),
    );
  }

  /** The first piece of a range. With `IfMatch`, it fails if the file has been replaced. */
  async function getPiece(s3: S3, Key: string, { start, end }: ByteRange, IfMatch?: string) {
    const Range = `bytes=${start}-${Math.min(end, start + PIECE - 1)}`;
    const { Body, ContentRange, ETag } = await s3.getObject({ Bucket, Key, Range, IfMatch });
    const chunks: Buffer[] = await (Body as Readable).toArray();
    const size = chunks.reduce((sum, { length }) => sum + length, 0);
    return { chunks, size, tag: ETag, fileSize: Number(ContentRange?.split("/")[1] ?? size) };
  }

  type Piece = Awaited<ReturnType<typeof getPiece>>;

  async function* chunksFrom(piece: Piece, Key: string, { start, end }: ByteRange) {
    const { tag } = piece;
    yield* piece.chunks.splice(0);
    for (let next = start + piece.size; next <= end; next += piece.size) {
      piece = await ask((s3) => getPiece(s3, Key, { start: next, end }, tag));
      if (piece.size === 0) throw new StorageError(place, `${Key} was cut short`);
      yield* piece.chunks.splice(0);
    }
  }

  /** An empty file has no first byte to ask for. */
  function unlessEmpty(error: S3ServiceException): Piece {
    if (error.name !== "InvalidRange") throw error;
    return { chunks: [], size: 0, tag: undefined, fileSize: 0 };
  }

  return {
    place,

    async put(name, bytes, contentType) {
      await upload(name, bytes, bytes.length, contentType);
    },

    async putFile(name, path, contentType) {
      const { size } = await stat(path);
      const body = createReadStream(path);
      await upload(name, body, size, contentType).finally(() => body.destroy());
    },

    async get(Key, range = { start: 0, end: Infinity }) {
      const first = await ask((s3) =>
        getPiece(s3, Key, range).catch(unlessEmpty).catch(unlessMissing),
      );
      if (!first) return undefined;
      const { start } = range;
      const end = Math.min(range.end, first.fileSize - 1);
      const body = Readable.from(chunksFrom(first, Key, { start, end }), { objectMode: false });
      return { body, size: end - start + 1 };
    },

    async sizeOf(Key) {
      const file = await ask((s3) => s3.headObject({ Bucket, Key }).catch(unlessMissing));
      return file?.ContentLength;
    },

    async *list(Prefix) {
      let ContinuationToken: string | undefined;
      do {
        const page = await ask((s3) => s3.listObjectsV2({ Bucket, Prefix, ContinuationToken }));
        for (const { Key = "", Size = 0, LastModified } of page.Contents ?? []) {
          yield { name: Key, size: Size, modifiedAt: LastModified?.getTime() ?? 0 };
        }
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
    },

    async remove(Key) {
      await ask((s3) => s3.deleteObject({ Bucket, Key }));
    },
  };
}
