import { statSync } from "node:fs";
import { sum } from "~/lib/money";

/** What the scripts among these addresses weigh for a browser that has gzip but not Brotli. */
export function gzippedScriptBytes(addresses) {
  const scripts = addresses.filter((address) => address.endsWith(".js"));
  return sum(scripts.map((one) => statSync(`build/client${new URL(one).pathname}.gz`).size));
}
