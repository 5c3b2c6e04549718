/** The bytes of a file imported with `?inline`, which Vite hands over as a base64 data URL. */
export function inlineBytes(dataUrl: string): Buffer {
  return Buffer.from(dataUrl.slice(dataUrl.indexOf(",") + 1), "base64");
}
