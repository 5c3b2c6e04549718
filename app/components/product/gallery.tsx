import { clsx } from "clsx";
import {
  useEffect,
  useId,
  useRef,
  useState,
  type CSSProperties,
  type MouseEvent,
  type UIEvent,
} from "react";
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

/** The frames take the first picture's shape, between a square and 4:5. */
function shapeOf({ width, height }: { width: number; height: number } = { width: 1, height: 1 }) {
  return { "--shape": Math.min(1.25, Math.max(1, height / width)).toFixed(2) } as CSSProperties;
}

function slideTo(strip: HTMLElement | null, index: number) {
  const slide = strip?.children[index] as HTMLElement | undefined;
  if (slide) strip?.scrollTo({ left: slide.offsetLeft });
}

/** A strip to swipe along, with thumbnails that are links into it. */
export function Gallery({ pictures: stored, priority, shownKey }: Props) {
  const id = useId().replace(/\W/g, "");
  const strip = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  // The picture that the address asks for comes first, since only a script could scroll to it.
  const [firstKey] = useState(shownKey);
  const pictures = [
    ...stored.filter(({ key }) => key === firstKey),
    ...stored.filter(({ key }) => key !== firstKey),
  ];
  const shown = pictures.findIndex(({ key }) => key === shownKey);
  useEffect(() => slideTo(strip.current, shown), [shown]);

  if (pictures.length < 2) {
    return (
      <div className={styles.alone} style={shapeOf(pictures[0])}>
        <Picture picture={pictures[0]} sizes={SIZES} priority={priority} />
      </div>
    );
  }

  function follow({ currentTarget }: UIEvent) {
    setCurrent(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth));
  }

  function show(event: MouseEvent, index: number) {
    event.preventDefault();
    slideTo(strip.current, index);
  }

  return (
    <div className={styles.gallery} style={shapeOf(pictures[0])}>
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
