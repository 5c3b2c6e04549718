import { inlineBytes } from "../art/inline-asset";
import first from "./sample-1.mp4?inline";
import second from "./sample-2.mp4?inline";
import third from "./sample-3.mp4?inline";

/** Short, silent H.264 clips that each show the words "Sample video" and their number. */
export const sampleVideos: Buffer[] = [first, second, third].map(inlineBytes);
