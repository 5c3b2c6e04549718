export type MediaKind = "image" | "video";

export const MEGABYTE = 1024 * 1024;

/** In whole millions, as cameras are sold: a 50-megapixel phone's 8160 × 6144 is a little more. */
export const MOST_MEGAPIXELS = 50;

export const UPLOADS = {
  image: { megabytes: 30, accept: "image/*" },
  video: { megabytes: 50, accept: "video/mp4,video/webm,video/quicktime" },
};

export const IMAGE_ADVICE = `JPEG, PNG or WebP, up to ${UPLOADS.image.megabytes} MB.`;
export const VIDEO_ADVICE = `MP4, WebM or MOV, up to ${UPLOADS.video.megabytes} MB.`;

export function mostBytes(kind: MediaKind): number {
  return UPLOADS[kind].megabytes * MEGABYTE;
}

export function tooLargeMessage(kind: MediaKind): string {
  return `That ${kind} is larger than ${UPLOADS[kind].megabytes} MB. Choose a smaller one.`;
}

/** The name of the file input whose file, once stored, fills in the field. */
export function pickerName(kind: MediaKind, field: string): string {
  return `${kind}:${field}`;
}

/** Rounded up, so that no file reads as empty. */
export const formatSize = (bytes: number) => `${(Math.ceil(bytes / 1e5) / 10).toFixed(1)} MB`;
