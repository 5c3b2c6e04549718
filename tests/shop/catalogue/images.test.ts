import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { describe, expect, test, vi } from "vitest";
import { PICTURE_WIDTHS, pictureFile, shareFile } from "~/lib/media";
import { MEGABYTE } from "~/lib/uploads";
import { storeImage } from "~/workflows/media/images";
import { storeVideo } from "~/workflows/media/videos";
import { shop } from "~/workflows/shop";
import { aPhoto, aVideo, fileOfBrand, SVG } from "../../support/photos";
import { withShop } from "../../support/shop";

withShop();

const stored = async (name) => buffer((await shop().storage.get(name)).body);
const filesOf = (key) => [...PICTURE_WIDTHS.map((size) => pictureFile(key, size)), shareFile(key)];

/** White, 200 by 300, with a black top left quarter. */
async function markedPicture() {
  const corner = await aPhoto("black", { width: 100, height: 150 });
  const page = await aPhoto("white", { width: 200, height: 300 });
  return sharp(page)
    .composite([{ input: corner, top: 0, left: 0 }])
    .toBuffer();
}

/** A small JPEG whose header gives another size, which is all that may be read of a huge one. */
async function claimingToBe(width, height) {
  const photo = await aPhoto();
  const frame = photo.indexOf(Buffer.from([0xff, 0xc0]));
  photo.writeUInt16BE(height, frame + 5);
  photo.writeUInt16BE(width, frame + 7);
  return photo;
}

/** For each EXIF orientation: how a camera turns, and then mirrors, the pixels that it stores. */
const CAMERA = {
  1: [0, false],
  2: [0, true],
  3: [180, false],
  4: [180, true],
  5: [90, true],
  6: [270, false],
  7: [270, true],
  8: [90, false],
};

describe("a photo", () => {
  test.each(Object.keys(CAMERA))(
    "of orientation %s is upright and bare at every size",
    async (tag) => {
      const [angle, mirrored] = CAMERA[tag];
      const turned = await sharp(await markedPicture())
        .rotate(angle)
        .toBuffer();
      const photo = await sharp(turned)
        .flop(mirrored)
        .withExif({ IFD0: { Make: "Sample camera" }, IFD3: { GPSLatitude: "6/1 27/1 0/1" } })
        .withMetadata({ orientation: Number(tag) })
        .toBuffer();
      expect(photo.includes("Sample camera")).toBe(true);

      const picture = await storeImage(photo, "");
      expect(picture).toMatchObject({ width: 200, height: 300 });
      for (const name of filesOf(picture.key)) {
        const image = sharp(await stored(name));
        const { exif, xmp, orientation } = await image.metadata();
        const quarters = await image.resize(2, 2, { fit: "fill" }).greyscale().raw().toBuffer();
        expect([...quarters].map((shade) => shade < 128)).toEqual([true, false, false, false]);
        expect(exif ?? xmp ?? orientation).toBeUndefined();
      }
    },
  );

  test("is stored at each width as WebP, with a JPEG to share", async () => {
    const { key } = await storeImage(await aPhoto("peru", { width: 1600, height: 2000 }), "");
    const described = [];
    for (const name of filesOf(key)) {
      const { format, width } = await sharp(await stored(name)).metadata();
      described.push(`${format} ${width}`);
    }
    expect(described).toEqual([
      "webp 160",
      "webp 280",
      "webp 400",
      "webp 720",
      "webp 1200",
      "jpeg 600",
    ]);
  });

  test.each([
    ["PNG with transparency", (image) => image.ensureAlpha(0.5).png()],
    ["16-bit grey PNG", (image) => image.toColourspace("grey16").png()],
    ["CMYK JPEG", (image) => image.toColourspace("cmyk").jpeg()],
    ["GIF", (image) => image.gif()],
    ["WebP", (image) => image.webp()],
    ["AVIF", (image) => image.avif({ effort: 0 })],
  ])("is read as a %s", async (_kind, convert) => {
    const { key } = await storeImage(await convert(sharp(await markedPicture())).toBuffer(), "");
    const image = sharp(await stored(shareFile(key))).resize(2, 2, { fit: "fill" });
    const [dark, light] = await image.greyscale().raw().toBuffer();
    expect(light - dark).toBeGreaterThan(80);
  });

  test("of a 50-megapixel phone is taken, at the 25 MB that it can weigh", async () => {
    const photo = await aPhoto("peru", { width: 8160, height: 6144 });
    const picture = await storeImage(Buffer.concat([photo], 25 * MEGABYTE), "");
    expect(picture).toMatchObject({ width: 1200, height: 904 });
  });

  test("is decoded in its turn, and a damaged one holds up no other", async () => {
    const photos = await Promise.all(["red", "green", "blue"].map((colour) => aPhoto(colour)));
    const { toBuffer } = sharp.prototype;
    let [atWork, mostAtOnce] = [0, 0];
    const spy = vi.spyOn(sharp.prototype, "toBuffer").mockImplementation(function (options) {
      mostAtOnce = Math.max(mostAtOnce, ++atWork);
      return toBuffer.call(this, options).finally(() => atWork--);
    });
    const outcomes = await Promise.allSettled(
      [photos[0].subarray(0, 600), ...photos].map((photo) => storeImage(photo, "")),
    );
    spy.mockRestore();

    expect(outcomes.map(({ value }) => value?.width)).toEqual([undefined, 480, 480, 480]);
    expect(mostAtOnce).toBe(1);
  });

  test.each([
    [20_000, 2],
    [2, 20_000],
  ])("of %i by %i pixels is brought down to what WebP can hold", async (width, height) => {
    const picture = await storeImage(await aPhoto("peru", { width, height }), "");
    expect(Math.max(picture.width, picture.height)).toBeLessThanOrEqual(4800);
  });
});

test.each([
  ["a HEIC photo", () => fileOfBrand("heic"), /^HEIC photos cannot be used\. Use a JPEG/],
  ["an SVG", () => SVG, /^SVG drawings cannot be used\. Use a JPEG/],
  ["text", () => Buffer.from("not a photo"), /^That file is not a picture\. Use a JPEG/],
  ["a video", aVideo, /not a picture/],
  ["half a JPEG", async () => (await markedPicture()).subarray(0, 600), /damaged/],
  ["a JPEG's first bytes", () => Buffer.from([0xff, 0xd8, 0xff, 0]), /damaged/],
  ["31 MB", () => randomBytes(31 * MEGABYTE), /larger than 30 MB/],
  ["51 megapixels", () => claimingToBe(8500, 6000), /50 megapixels/],
])("%s is refused as an image, and nothing is stored", async (_what, make, message) => {
  await expect(storeImage(await make(), "")).rejects.toMatchObject({
    name: "Refusal",
    message: expect.stringMatching(message),
  });
  expect((await shop().storage.list().next()).done).toBe(true);
});

test("MP4 and WebM are stored as videos, and nothing else is", async () => {
  const webm = Buffer.from("\x1a\x45\xdf\xa3\x9f\x42\x82\x84webm", "latin1");
  expect(await storeVideo(webm)).toMatch(/\.webm$/);
  expect(aVideo().equals(await stored(await storeVideo(aVideo())))).toBe(true);

  await expect(storeVideo(fileOfBrand("qt  "))).rejects.toThrow(/MOV.*Use an MP4/);
  await expect(storeVideo(fileOfBrand("heic"))).rejects.toThrow(/not a video/);
});

test("an iPhone's .mov is taken if it holds H.264, and otherwise she is told what to do", async () => {
  const movOf = (codec) => {
    const mov = aVideo().toString("latin1").replace("ftypisom", "ftypqt  ");
    return Buffer.from(mov.replace(/(stsd[^]{12})avc1/, `$1${codec}`), "latin1");
  };

  expect(await storeVideo(movOf("avc1"))).toMatch(/\.mp4$/);
  await expect(storeVideo(movOf("hvc1"))).rejects.toThrow(/Camera, Formats, Most Compatible/);
});
