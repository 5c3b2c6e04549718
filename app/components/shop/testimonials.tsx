import { useSearchParams } from "@remix-run/react";
import { clsx } from "clsx";
import { useState, type MouseEvent } from "react";
import type { Testimonial } from "~/lib/settings";
import { Icon } from "../ui/icon";
import { Video } from "../ui/video";
import styles from "./testimonials.module.css";

/** Tiles count from one. Without JavaScript the address says which of them is playing. */
export function Testimonials({ tiles }: { tiles: Testimonial[] }) {
  const [params] = useSearchParams();
  const [playing, setPlaying] = useState(Number(params.get("play")));

  return (
    <ul className={styles.tiles}>
      {tiles.map(({ name, title, video }, index) => {
        const number = index + 1;
        const isPlaying = number === playing;
        const toggle = (event: MouseEvent) => {
          event.preventDefault();
          setPlaying(isPlaying ? 0 : number);
        };
        return (
          <li key={number} id={`story-${number}`} className={styles.tile}>
            <div className={styles.screen}>
              {isPlaying ? (
                <>
                  <Video file={video} aria-label={`${name}’s story`} onClick={toggle} />
                  {/* A video's controls swallow touches. The caption below does the same for keys. */}
                  <span
                    className={clsx("js-only", styles.closer)}
                    aria-hidden="true"
                    onClick={toggle}
                  />
                </>
              ) : (
                <span className={styles.placeholder} aria-hidden="true">
                  <Icon name="play" size={64} /> Play video
                </span>
              )}
            </div>
            <a
              href={`/review${isPlaying ? "" : `?play=${number}`}#story-${number}`}
              className={clsx(styles.caption, !isPlaying && styles.wholeTile)}
              aria-label={`${isPlaying ? "Close" : "Play"} video: ${name}, ${title}`}
              onClick={toggle}
            >
              <span className={styles.name}>{name}</span>
              <span className="muted small">{title}</span>
              {isPlaying && <Icon name="close" />}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
