import { clsx } from "clsx";
import { useEffect, useId, useRef, useState, type MouseEvent, type UIEvent } from "react";
import type { Picture as PictureData } from "~/lib/media";
import { Picture } from "../ui/picture";
import styles from "./gallery.module.css";

const SIZES = "(min-width: 60rem) 560px, (min-width: 40rem) 46vw, 240px";

interface Props {
  pictures: PictureData[];
  priority: boolean;
  /** The picture of the variant that has been chosen. */
  shownKey: string | null;
}

/** A strip to swipe along, with thumbnails that are links into it. */
export function Gallery({ pictures, priority, shownKey }: Props) {
  const id = useId().replace(/\W/g, "");
  const strip = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const shown = pictures.findIndex(({ key }) => key === shownKey);
  useEffect(() => {
    if (shown >= 0) strip.current?.scrollTo({ left: shown * strip.current.clientWidth });
  }, [shown]);

  if (pictures.length < 2) {
    return (
      <Picture picture={pictures[0]} sizes={SIZES} priority={priority} className={styles.alone} />
    );
  }

  function follow({ currentTarget }: UIEvent) {
    setCurrent(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth));
  }

  function show(event: MouseEvent, index: number) {
    event.preventDefault();
    strip.current?.scrollTo({ left: index * strip.current.clientWidth });
  }

  return (
    <div className={styles.gallery}>
      <div
        ref={strip}
        className={styles.strip}
        role="group"
        aria-label="Pictures"
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it
        tabIndex={0}
        onScroll={follow}
      >
        {pictures.map((picture, index) => (
          <div key={index} id={`picture-${id}-${index}`}>
            <Picture picture={picture} sizes={SIZES} priority={priority && index === 0} />
          </div>
        ))}
      </div>
      <div className={styles.thumbnails}>
        {pictures.map((picture, index) => (
          <a
            key={index}
            href={`#picture-${id}-${index}`}
            className={clsx(index === current && styles.current)}
            aria-label={`Picture ${index + 1} of ${pictures.length}`}
            onClick={(event) => show(event, index)}
          >
            <Picture picture={picture} sizes="52px" decorative />
          </a>
        ))}
      </div>
    </div>
  );
}
