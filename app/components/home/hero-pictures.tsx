import { clsx } from "clsx";
import { useEffect, useState } from "react";
import { SECOND } from "~/lib/clock";
import type { Picture as PictureData } from "~/lib/media";
import { Picture } from "../ui/picture";
import styles from "./hero.module.css";

interface Props {
  frames: (PictureData | undefined)[];
  current: number;
  isRunning: boolean;
}

/** Fetches each picture shortly before its turn, so that the first view pays for only one. */
export function HeroPictures({ frames, current, isRunning }: Props) {
  const [fetched, setFetched] = useState([current]);
  if (!fetched.includes(current)) setFetched([...fetched, current]);
  const next = (current + 1) % frames.length;

  useEffect(() => {
    if (!isRunning || fetched.includes(next)) return;
    const timer = setTimeout(() => setFetched([...fetched, next]), SECOND);
    return () => clearTimeout(timer);
  }, [fetched, isRunning, next]);

  return (
    <div className={styles.pictures}>
      {fetched.map(
        (index, order) =>
          frames[index] && (
            <Picture
              key={index}
              picture={frames[index]}
              sizes="(min-width: 60rem) 50vw, (min-width: 40rem) 100vw, 240px"
              priority={order === 0}
              className={clsx(styles.picture, index === current && styles.shown)}
            />
          ),
      )}
    </div>
  );
}
