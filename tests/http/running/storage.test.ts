import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { checkStorage } from "~/services/storage/check";
import { diskStorage } from "~/services/storage/disk";
import { s3Storage } from "~/services/storage/s3";
import { StorageError } from "~/services/storage/storage";
import { tempFolder } from "../../support/folders";
import { aPhoto, aVideo, multipart } from "../../support/photos";
import { backupEnvFor, bucketAt, envFor, hasS3Server, startS3Server } from "../../support/s3";
import { freePort, runShea, startLiveShop } from "../../support/server";
import { visitor } from "../../support/visitor";

const scratch = tempFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

function behavesAsStorage(open) {
  let storage;
  beforeEach(async () => {
    storage = await open();
  });

  async function names(prefix) {
    const listed = [];
    for await (const { name, size } of storage.list(prefix)) listed.push([name, size]);
    return listed;
  }

  test("gives back a file, or a range of it, and its size", async () => {
    const bytes = randomBytes(5000);
    await storage.put("a.bin", bytes, "application/octet-stream");

    expect(await storage.sizeOf("a.bin")).toBe(5000);
    expect(await buffer((await storage.get("a.bin")).body)).toEqual(bytes);
    const part = await storage.get("a.bin", { start: 10, end: 19 });
    expect([part.size, await buffer(part.body)]).toEqual([10, bytes.subarray(10, 20)]);
  });

  test("streams a file in from disk", async () => {
    const bytes = randomBytes(3_000_000);
    writeFileSync(join(scratch, "large"), bytes);
    await storage.putFile("large.tar", join(scratch, "large"), "application/x-tar");
    expect(bytes.equals(await buffer((await storage.get("large.tar")).body))).toBe(true);
  });

  test("gives back an empty file, and a long range", async () => {
    const bytes = randomBytes(3_000_000);
    await storage.put("empty", Buffer.alloc(0), "text/plain");
    await storage.put("long", bytes, "application/octet-stream");

    const empty = await storage.get("empty");
    expect([empty.size, (await buffer(empty.body)).length]).toEqual([0, 0]);
    const part = await storage.get("long", { start: 5, end: 2_500_004 });
    expect(part.size).toBe(2_500_000);
    expect(bytes.subarray(5, 2_500_005).equals(await buffer(part.body))).toBe(true);
  });

  test("lists by prefix, removes, and knows what is missing", async () => {
    for (const name of ["b-2", "a-1", "b-1"])
      await storage.put(name, Buffer.from("x"), "text/plain");
    await storage.remove("b-2");
    await storage.remove("b-2");

    expect(await names("b-")).toEqual([["b-1", 1]]);
    expect(await storage.get("b-2")).toBeUndefined();
    expect(await storage.sizeOf("b-2")).toBeUndefined();
  });

  test("passes its check and leaves nothing behind", async () => {
    await checkStorage(storage);
    expect(await names()).toEqual([]);
  });
}

async function ownersShop(env) {
  const shop = await startLiveShop({ env });
  onTestFinished(shop.stop);
  const owner = visitor(shop);
  await owner.logIn(shop.admin);

  async function upload(file) {
    const [kind] = Object.keys(file);
    return JSON.parse((await owner.post(`/admin/uploads?kind=${kind}`, multipart(file))).text);
  }
  return { shop, owner, upload };
}

describe("on disk", () => {
  behavesAsStorage(() => diskStorage(join(scratch, randomBytes(6).toString("hex"))));

  test("a 50-megapixel photo is taken, a damaged one is refused, and neither is left waiting", async () => {
    const { shop, upload } = await ownersShop();
    const image = await aPhoto("peru", { width: 8160, height: 6144 });
    const [whole, half] = await Promise.all([
      upload({ image }),
      upload({ image: image.subarray(0, image.length / 2) }),
    ]);

    const stored = await (await fetch(whole.imageUrl)).arrayBuffer();
    expect(await sharp(stored).metadata()).toMatchObject({ width: 1200, height: 904 });
    expect(half.message).toContain("damaged");
    expect(readdirSync(join(shop.dataDir, "scratch"))).toEqual([]);
  });

  test("a folder that cannot be written fails the check", async () => {
    writeFileSync(join(scratch, "file"), "");
    await expect(checkStorage(diskStorage(join(scratch, "file")))).rejects.toThrow(StorageError);
  });
});

describe("a bucket that is down", () => {
  test("is given up on when it stays silent", async () => {
    const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => silent.close());

    const storage = s3Storage(bucketAt(`http://127.0.0.1:${silent.address().port}`), 100);
    await expect(checkStorage(storage)).rejects.toThrow(/Cannot use the bucket media: .*timed out/);
  });

  test("is reported on the form, which keeps its values", async () => {
    const { owner } = await ownersShop(envFor(bucketAt(`http://127.0.0.1:${await freePort()}`)));
    const fields = { name: "Kept name", "image:images[0].url": await aPhoto() };
    const page = await owner.post("/admin/products/add", multipart(fields));

    expect(page.status).toBe(503);
    expect(page.text).toContain("file storage is not answering");
    expect(page.text).toContain('value="Kept name"');
    expect((await owner.get(`/media/${"a".repeat(24)}-400.webp`)).status).toBe(503);
  });
});

describe.skipIf(!hasS3Server)("on an S3 server", () => {
  let s3;
  beforeAll(async () => {
    s3 = await startS3Server();
  });
  afterAll(() => s3?.stop());

  behavesAsStorage(async () => s3Storage(await s3.newBucket()));

  test("a file that is replaced while it is read is never half of each", async () => {
    const storage = s3Storage(await s3.newBucket());
    await storage.put("a.bin", randomBytes(3_000_000), "application/octet-stream");
    const { body } = await storage.get("a.bin");
    await storage.put("a.bin", randomBytes(3_000_000), "application/octet-stream");
    await expect(buffer(body)).rejects.toThrow(StorageError);
  });

  test("a wrong key fails the check, by name", async () => {
    const storage = s3Storage({ ...s3.publicBucket, secretAccessKey: "wrong" });
    await expect(checkStorage(storage)).rejects.toThrow(/signature/i);
  });

  test("a private bucket is served through the shop", async () => {
    const bucket = await s3.newBucket();
    const { shop, upload } = await ownersShop(envFor(bucket));
    const { imageUrl } = await upload({ image: await aPhoto() });
    const { key } = await upload({ video: aVideo() });

    expect(imageUrl).toContain(`${shop.url}/media/`);
    expect((await fetch(imageUrl)).headers.get("Content-Type")).toBe("image/webp");
    const part = await fetch(`${shop.url}/media/${key}`, { headers: { Range: "bytes=4-7" } });
    expect([part.status, await part.text()]).toEqual([206, "ftyp"]);
    expect((await fetch(`${bucket.endpoint}/${bucket.bucket}/${key}`)).status).toBe(403);
    expect(readdirSync(shop.dataDir)).not.toContain("media");
  });

  test("a public bucket is linked to directly, and the security policy allows it", async () => {
    const { owner, upload } = await ownersShop({
      ...envFor(s3.publicBucket),
      S3_PUBLIC_URL: s3.publicUrl,
    });
    const { imageUrl } = await upload({ image: await aPhoto() });

    expect(imageUrl).toContain(s3.publicUrl);
    expect((await fetch(imageUrl)).headers.get("Content-Type")).toBe("image/webp");
    const policy = (await owner.get("/login")).headers.get("Content-Security-Policy");
    expect(policy).toMatch(new RegExp(`img-src [^;]*${s3.publicBucket.endpoint}`));
  });

  test("the doctor fetches a picture as a shopper would, and names what is in the way", async () => {
    const { shop } = await ownersShop();
    const closed = await s3.newBucket();
    const open = s3.publicBucket;
    async function storageFinding(bucket, S3_PUBLIC_URL) {
      const settings = { ...shop.settings, ...envFor(bucket), S3_PUBLIC_URL };
      return (await runShea(["doctor"], settings)).output.match(/^\w+ +Storage.*/m)[0];
    }

    expect(await storageFinding(open, s3.publicUrl)).toMatch(/^ok.*publicly too/);
    expect(await storageFinding(closed, `${closed.endpoint}/${closed.bucket}`)).toMatch(
      /^failed.*S3_PUBLIC_URL .* is not public/,
    );
    expect(await storageFinding(closed, s3.publicUrl)).toMatch(/^failed.*does not lead to/);
    expect(await storageFinding({ ...open, endpoint: s3.publicUrl })).toMatch(
      /^failed.*has the bucket's name in it/,
    );
  });

  test("a daily backup reaches its own bucket, which keeps the newest thirty", async () => {
    const bucket = await s3.newBucket();
    const storage = s3Storage(bucket);
    const old = Array.from(
      { length: 31 },
      (_, day) => `daily-2020-01-${String(day + 1).padStart(2, "0")}.tar.gz`,
    );
    for (const name of old) await storage.put(name, Buffer.from("old"), "application/gzip");

    const shop = await startLiveShop({ env: backupEnvFor(bucket) });
    onTestFinished(shop.stop);
    const owner = visitor(shop);
    await owner.logIn(shop.admin);
    await owner.post("/admin/backups");
    expect((await owner.get("/admin/backups")).text).toContain("A copy is in the backup bucket");

    const names = [];
    for await (const { name } of storage.list("daily-")) names.push(name);
    expect(names.slice(0, -1)).toEqual(old.slice(2));

    const archive = join(scratch, "from-the-bucket.tar.gz");
    writeFileSync(archive, await buffer((await storage.get(names.at(-1))).body));
    const settings = { SHOP_URL: shop.url, DATA_DIR: join(scratch, "restored") };
    expect((await runShea(["restore", archive], settings)).status).toBe(0);
  });

  test("move-media empties the disk into the bucket, and loses nothing when it cannot", async () => {
    const { shop, upload } = await ownersShop();
    const { key } = await upload({ video: aVideo() });
    await upload({ image: await aPhoto() });
    const bucket = await s3.newBucket();
    const move = (to) => runShea(["move-media"], { ...shop.settings, ...(to && envFor(to)) });
    const onDisk = () => readdirSync(join(shop.dataDir, "media"));
    const files = onDisk();
    expect(files).toContain(key);

    expect(await move()).toMatchObject({ status: 1, output: expect.stringContaining("S3_BUCKET") });
    expect((await move({ ...bucket, secretAccessKey: "wrong" })).status).toBe(1);
    expect(onDisk()).toEqual(files);

    expect((await move(bucket)).output).toContain(`Moved ${files.length} files`);
    expect(onDisk()).toEqual([]);
    expect(aVideo().equals(await buffer((await s3Storage(bucket).get(key)).body))).toBe(true);
  });
});
