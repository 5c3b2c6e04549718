import { useState } from "react";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Video } from "../ui/video";
import styles from "./video-dialog.module.css";

/** Plays the videos in turn, and starts again after the last. */
export function VideoDialog({ videos, onClose }: { videos: string[]; onClose: () => void }) {
  const [index, setIndex] = useState(0);
  const next = () => setIndex((index + 1) % videos.length);
  const isAlone = videos.length === 1;

  return (
    <Dialog
      title={isAlone ? "Video" : `Video ${index + 1} of ${videos.length}`}
      place="centre"
      onClose={onClose}
    >
      <div className={styles.player}>
        <Video file={videos[index] ?? ""} loop={isAlone} onEnded={next} />
        {!isAlone && (
          <Button variant="secondary" small onClick={next}>
            Next video
          </Button>
        )}
      </div>
    </Dialog>
  );
}
