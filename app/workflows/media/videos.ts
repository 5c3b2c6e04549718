import { readFile } from "node:fs/promises";
import { recordMedia } from "~/domain/media";
import { Refusal } from "~/lib/refusal";
import { mostBytes, tooLargeMessage } from "~/lib/uploads";
import { putMedia } from "./files";
import { identify, type Source } from "./source";

/** A .mov is an MP4 in all but name. Browsers play it if it holds H.264, with AAC sound or none. */
async function playsInBrowsers(source: Source): Promise<boolean> {
  const { createFile, MP4BoxBuffer } = await import("mp4box");
  const bytes = typeof source === "string" ? await readFile(source) : source;
  const file = createFile();
  try {
    file.appendBuffer(MP4BoxBuffer.fromArrayBuffer(new Uint8Array(bytes).buffer, 0));
    const { videoTracks, audioTracks } = file.getInfo();
    return (
      videoTracks.length > 0 &&
      videoTracks.every(({ codec }) => codec.startsWith("avc")) &&
      audioTracks.slice(0, 1).every(({ codec }) => codec.startsWith("mp4a"))
    );
  } catch {
    return false;
  }
}

/** Stores a video as it is, and answers with its file name. */
export async function storeVideo(source: Source): Promise<string> {
  const { size, key, format } = await identify(source);
  if (size > mostBytes("video")) throw new Refusal(tooLargeMessage("video"));
  if (format !== "mp4" && format !== "webm" && format !== "mov") {
    throw new Refusal("That file is not a video. Use an MP4 or WebM video.");
  }
  if (format === "mov" && !(await playsInBrowsers(source))) {
    throw new Refusal(
      "Many phones cannot play that MOV video. Use an MP4, or on an iPhone choose Settings, Camera, Formats, Most Compatible and record it again.",
    );
  }

  const name = `${key}.${format === "webm" ? "webm" : "mp4"}`;
  await putMedia(name, source);
  recordMedia({ key: name, kind: "video" });
  return name;
}
