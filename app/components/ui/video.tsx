import { useContext, type ComponentProps } from "react";
import { MediaUrl } from "./picture";

export function useVideoUrl(): (file: string) => string {
  const mediaUrl = useContext(MediaUrl);
  return (file) => `${mediaUrl}/${file}`;
}

/** Plays at once. Render it only after a tap, so that no one pays for a video they did not ask for. */
export function Video({ file, ...video }: ComponentProps<"video"> & { file: string }) {
  const urlOf = useVideoUrl();
  // eslint-disable-next-line jsx-a11y/media-has-caption -- the shop is given no captions to show
  return <video src={urlOf(file)} controls autoPlay playsInline {...video} />;
}
