// The decoder's process: it prints every size of the file named, or of its input, and ends.
import { buffer } from "node:stream/consumers";
import { serialize } from "node:v8";
import { makeSizes } from "./pixels";

const [key = "", path] = process.argv.slice(2);
process.stdout.write(serialize(await makeSizes(path ?? (await buffer(process.stdin)), key)));
