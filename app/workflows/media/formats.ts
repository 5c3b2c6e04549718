const HEIC_BRANDS = /^(hei[cmsx]|hev[cmsx]|m[is]f1)$/;

/** What a file is, by its first bytes. Its name and the type that a browser claims prove nothing. */
export function formatOf(bytes: Uint8Array) {
  const start = Buffer.from(bytes.subarray(0, 512)).toString("latin1");
  if (start.startsWith("\xff\xd8\xff")) return "jpeg";
  if (start.startsWith("\x89PNG")) return "png";
  if (start.startsWith("GIF8")) return "gif";
  if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) return "webp";
  if (start.startsWith("\x1a\x45\xdf\xa3") && start.includes("webm")) return "webm";
  if (start.startsWith("ftyp", 4)) return formatOfBrand(start.slice(8, 12));
  return /<svg[\s>]/i.test(start) ? "svg" : undefined;
}

/** These formats share one container, and differ in the brand that it declares. */
function formatOfBrand(brand: string) {
  if (brand === "avif" || brand === "avis") return "avif";
  if (HEIC_BRANDS.test(brand)) return "heic";
  if (brand === "qt  ") return "mov";
  return /^(iso|mp4|avc|M4V|dash|MSNV|XAVC)/.test(brand) ? "mp4" : undefined;
}
