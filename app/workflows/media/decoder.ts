// The decoder's process: it prints the pixels of the file named, or of its input, and ends.
import { buffer } from "node:stream/consumers";
import { serialize } from "node:v8";
import { pixelsOf } from "./pixels";

process.stdout.write(serialize(await pixelsOf(process.argv[2] ?? (await buffer(process.stdin)))));
