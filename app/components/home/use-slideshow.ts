import { useEffect, useState } from "react";
import { SECOND } from "~/lib/clock";

/** A slide lasts two beats, one for each of its pictures. */
const BEAT = 3 * SECOND;

export function useSlideshow(slideCount: number, firstSlide: number, isHeld: boolean) {
  const [beat, setBeat] = useState(firstSlide * 2);
  // Unknown until the browser says whether motion is welcome.
  const [isPlaying, setPlaying] = useState<boolean>();
  const isRunning = Boolean(isPlaying) && !isHeld;
  const beatCount = slideCount * 2;

  useEffect(() => setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches), []);

  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setBeat((beat + 1) % beatCount), BEAT);
    return () => clearTimeout(timer);
  }, [beat, beatCount, isRunning]);

  return {
    beat,
    slide: Math.floor(beat / 2) % slideCount,
    isRunning,
    isPaused: isPlaying === false,
    togglePause: () => setPlaying(!isPlaying),
    show: (slide: number) => setBeat(slide * 2),
  };
}
