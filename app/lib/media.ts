/** Every image is stored at these widths, never enlarged. */
export const PICTURE_WIDTHS = [160, 400, 720, 1200] as const;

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
