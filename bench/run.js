// `npm run bench` runs every part; `npm run bench -- pages api` runs those named.
// `--beside COMMIT` also runs `pages` and `api` on that commit, and gives each rate as a multiple.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { otherCommit } from "./commits";
import { api } from "./parts/api";
import { backOffice } from "./parts/back-office";
import { growth } from "./parts/growth";
import { importing } from "./parts/import";
import { limits } from "./parts/limits";
import { pages } from "./parts/pages";
import { phone } from "./parts/phone";

const PARTS = { pages, api, growth, "back-office": backOffice, import: importing, limits, phone };

const { values, positionals: asked } = parseArgs({
  options: { beside: { type: "string" } },
  allowPositionals: true,
});
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}": ${Object.keys(PARTS).join(", ")}`);

const other = values.beside && otherCommit(values.beside);

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${memory} GB, Node ${process.version}`);

for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  console.table(await PARTS[name](other));
}
process.exit(0);
