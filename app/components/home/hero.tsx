import { useSearchParams } from "@remix-run/react";
import { clsx } from "clsx";
import { useState } from "react";
import type { HeroSlide } from "~/lib/settings";
import { ButtonLink } from "../ui/button";
import { useDialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useVideoUrl } from "../ui/video";
import { HeroPictures } from "./hero-pictures";
import styles from "./hero.module.css";
import { useSlideshow } from "./use-slideshow";
import { VideoDialog } from "./video-dialog";

type Slideshow = ReturnType<typeof useSlideshow>;

function Words({ slide, isShown }: { slide: HeroSlide; isShown: boolean }) {
  return (
    <div className={clsx(styles.words, isShown && styles.shown)}>
      {slide.eyebrow && <p className="eyebrow">{slide.eyebrow}</p>}
      <h2>{slide.heading}</h2>
      {slide.text && <p className="muted">{slide.text}</p>}
      {slide.linkPath && (
        <ButtonLink to={slide.linkPath}>{slide.linkLabel || "Shop now"}</ButtonLink>
      )}
    </div>
  );
}

function Controls({ slides, slideshow }: { slides: HeroSlide[]; slideshow: Slideshow }) {
  return (
    <div className={styles.controls}>
      {slides.length > 1 &&
        slides.map((_, index) => (
          <a
            key={index}
            href={`/?slide=${index + 1}`}
            aria-label={`Slide ${index + 1} of ${slides.length}`}
            aria-current={index === slideshow.slide}
            onClick={(event) => {
              event.preventDefault();
              slideshow.show(index);
            }}
          />
        ))}
      <button
        type="button"
        className="js-only"
        aria-label={slideshow.isPaused ? "Play slides" : "Pause slides"}
        onClick={slideshow.togglePause}
      >
        <Icon name={slideshow.isPaused ? "play" : "pause"} size={18} />
      </button>
    </div>
  );
}

interface Props {
  slides: HeroSlide[];
  videos: string[];
  /** For a product's photo, which was not made to fill a banner. */
  uncropped?: boolean;
}

export function Hero({ slides, videos, uncropped }: Props) {
  const [params] = useSearchParams();
  const asked = slides.findIndex((_, index) => String(index + 1) === params.get("slide"));
  const film = useDialog();
  const urlOf = useVideoUrl();
  // A slide must not leave while the keyboard is on its link.
  const [hasFocus, setFocus] = useState(false);
  const slideshow = useSlideshow(slides.length, Math.max(0, asked), hasFocus || film.isOpen);

  const frames = slides.flatMap(({ pictures: [first, second] }) => [first, second ?? first]);
  const moves = slides.length > 1 || frames[0] !== frames[1];

  return (
    <section
      className={clsx(
        styles.hero,
        uncropped && styles.uncropped,
        !frames.some(Boolean) && styles.plain,
      )}
      aria-label="Highlights"
    >
      {frames.some(Boolean) && (
        <HeroPictures frames={frames} current={slideshow.beat} isRunning={slideshow.isRunning} />
      )}
      <div className={styles.side}>
        <div
          className={styles.slides}
          onFocus={() => setFocus(true)}
          onBlur={() => setFocus(false)}
        >
          {slides.map((slide, index) => (
            <Words key={index} slide={slide} isShown={index === slideshow.slide} />
          ))}
        </div>
        {moves && <Controls slides={slides} slideshow={slideshow} />}
      </div>
      {videos[0] && (
        <a href={urlOf(videos[0])} className={styles.watch} onClick={film.openInstead}>
          <Icon name="play" size={16} /> Watch video
        </a>
      )}
      {film.isOpen && <VideoDialog videos={videos} onClose={film.close} />}
    </section>
  );
}
