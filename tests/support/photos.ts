import { readFileSync } from "node:fs";
import sharp from "sharp";

/** A plain picture. Different colours make different files. */
export function aPhoto(colour = "peru", { width = 480, height = 600, format = "jpeg" } = {}) {
  return sharp({ create: { width, height, channels: 3, background: colour } })
    .toFormat(format)
    .toBuffer();
}

export const aVideo = () => readFileSync("app/demo/videos/sample-1.mp4");

/** The start of a file in the container that MP4, MOV and HEIC share. */
export const fileOfBrand = (brand) =>
  Buffer.from(`\0\0\0\x18ftyp${brand}\0\0\0\0mif1heic`, "latin1");

export const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');

/** A multipart form. Buffers are sent as files. */
export function multipart(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (Buffer.isBuffer(value)) form.append(name, new Blob([value]), "photo.jpg");
    else if (value !== undefined) form.append(name, value);
  }
  return form;
}
