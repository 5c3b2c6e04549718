/** Every image is stored at these widths, never enlarged. */
export const PICTURE_WIDTHS = [160, 280, 400, 720, 1200] as const;

export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

export interface Picture {
  /** A hash of the content, so that a file never changes under its name. */
  key: string;
  width: number;
  height: number;
  alt: string;
}

export function pictureFile(key: string, width: PictureWidth): string {
  return `${key}-${width}.webp`;
}

/** A JPEG for link previews, since WhatsApp shows no WebP. */
export function shareFile(key: string): string {
  return `${key}-share.jpg`;
}

export const SHARE_WIDTH = 600;

/** Google and Meta want a JPEG with both sides this long. */
const LEAST_FOR_FEEDS = 500;

/** A picture whose preview is too small or too flat is put in a square when it is asked for. */
export function feedPicturePath({ key, width, height }: Picture): string {
  const scale = Math.min(1, SHARE_WIDTH / width);
  const isLargeEnough = Math.min(width, height) * scale >= LEAST_FOR_FEEDS;
  return isLargeEnough ? `/media/${shareFile(key)}` : `/feed/${key}.jpg`;
}

const MEDIA_TYPES: Record<string, string> = {
  webp: "image/webp",
  jpg: "image/jpeg",
  mp4: "video/mp4",
  webm: "video/webm",
};

/** Undefined for any name that the shop would not give to a picture or a video. */
export function mediaType(name: string): string | undefined {
  const [, extension = ""] = /^[0-9a-f]{24}(?:-\d+|-share)?\.(\w{3,4})$/.exec(name) ?? [];
  return MEDIA_TYPES[extension];
}
