import { clsx } from "clsx";
import { createContext, useContext } from "react";
import {
  PICTURE_WIDTHS,
  pictureFile,
  type Picture as PictureData,
  type PictureWidth,
} from "~/lib/media";
import { Lite } from "../lite";
import styles from "./picture.module.css";

/** Where stored files are served from: the shop itself, or a bucket's public address. */
export const MediaUrl = createContext("/media");

const BOTTLE_AND_JAR =
  "M7 19q0-4 4-4h8q4 0 4 4v26H7zM12 15V9h6v6zM15 9V4h8M10 25h10v12H10zM26 35h17v8q0 2-2 2H28q-2 0-2-2zM27 30h15v5H27z";

interface Props {
  picture: PictureData | null | undefined;
  /** How wide it is shown, as the `sizes` attribute says it. */
  sizes: string;
  /** For the largest picture of the first view. */
  priority?: boolean;
  /** When the words beside it already say what it shows. */
  decorative?: boolean;
  className?: string;
}

function sourceSet({ key, width }: PictureData, mediaUrl: string): string {
  const useful = PICTURE_WIDTHS.filter((_, index) => (PICTURE_WIDTHS[index - 1] ?? 0) < width);
  return useful
    .map((size) => `${mediaUrl}/${pictureFile(key, size)} ${Math.min(size, width)}w`)
    .join(", ");
}

/** The narrowest file that fills a phone's frame, whose width `sizes` ends with. */
function liteWidth(sizes: string): PictureWidth {
  const frame = Number(/(\d+)px$/.exec(sizes)?.[1]);
  return frame <= 160 ? 160 : 400;
}

/** A whole picture, in a 4:5 frame that takes its room before it loads. `--ratio` changes the frame. */
export function Picture({ picture, sizes, priority, decorative, className }: Props) {
  const mediaUrl = useContext(MediaUrl);
  const isLite = useContext(Lite);
  return (
    <span className={clsx(styles.frame, className)}>
      {picture ? (
        <span className={priority ? undefined : styles.later}>
          <img
            loading={priority ? "eager" : "lazy"}
            // React 18 passes this attribute on only in lower case.
            {...(priority && { fetchpriority: "high" })}
            {...(!isLite && { sizes, srcSet: sourceSet(picture, mediaUrl) })}
            src={`${mediaUrl}/${pictureFile(picture.key, isLite ? liteWidth(sizes) : 400)}`}
            width={picture.width}
            height={picture.height}
            alt={decorative ? "" : picture.alt}
          />
        </span>
      ) : (
        <span className={styles.missing} aria-hidden={decorative}>
          <svg viewBox="0 0 48 48" aria-hidden="true">
            <path d={BOTTLE_AND_JAR} />
          </svg>
          {decorative ? "No Image" : "No image available"}
        </span>
      )}
    </span>
  );
}
