import { recordMedia } from "~/domain/media";
import { Refusal } from "~/lib/refusal";
import { mostBytes, tooLargeMessage } from "~/lib/uploads";
import { putMedia } from "./files";
import { identify, type Source } from "./source";

/** Stores a video as it is, and answers with its file name. */
export async function storeVideo(source: Source): Promise<string> {
  const { size, key, format } = await identify(source);
  if (size > mostBytes("video")) throw new Refusal(tooLargeMessage("video"));

  if (format !== "mp4" && format !== "webm") {
    const problem = format === "mov" ? "MOV videos cannot be used." : "That file is not a video.";
    throw new Refusal(`${problem} Use an MP4 or WebM video.`);
  }

  const name = `${key}.${format}`;
  await putMedia(name, source);
  recordMedia({ key: name, kind: "video" });
  return name;
}
