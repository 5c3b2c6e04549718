import { recordMedia } from "~/domain/media";
import { sha256 } from "~/domain/random";
import { Refusal } from "~/lib/refusal";
import { mostBytes, tooLargeMessage } from "~/lib/uploads";
import { putMedia } from "./files";
import { formatOf } from "./formats";

/** Stores a video as it is, and answers with its file name. */
export async function storeVideo(bytes: Uint8Array): Promise<string> {
  if (bytes.length > mostBytes("video")) throw new Refusal(tooLargeMessage("video"));

  const format = formatOf(bytes);
  if (format !== "mp4" && format !== "webm") {
    const problem = format === "mov" ? "MOV videos cannot be used." : "That file is not a video.";
    throw new Refusal(`${problem} Use an MP4 or WebM video.`);
  }

  const name = `${sha256(bytes).slice(0, 24)}.${format}`;
  await putMedia(name, bytes);
  recordMedia({ key: name, kind: "video" });
  return name;
}
