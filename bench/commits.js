import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { extract } from "tar";

const MAKE_SHOP = `import { generatedShop, SMALL } from "./shops";
console.log(JSON.stringify(generatedShop(SMALL)));
process.exit(0);`;

const git = (...args) => execFileSync("git", args, { encoding: "utf8" }).trim();

/** Builds another commit in a folder of its own, and has its own benchmark make the small shop. */
export function otherCommit(ref) {
  const hash = git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  const cwd = resolve(".cache/bench/commits", hash);
  if (!existsSync(`${cwd}/bench/make-shop.js`)) {
    mkdirSync(cwd, { recursive: true });
    git("archive", "--output", `${cwd}/source.tar`, hash);
    extract({ file: `${cwd}/source.tar`, cwd, sync: true });
    writeFileSync(`${cwd}/bench/make-shop.js`, MAKE_SHOP);
  }
  execFileSync(process.execPath, ["scripts/prepare.js"], { cwd, stdio: "inherit" });

  const make = ["vite-node", "--config", "vitest.config.ts", "bench/make-shop.js"];
  const printed = execFileSync("npx", make, { cwd, encoding: "utf8" });
  return { program: `${cwd}/bin/shea.js`, shop: JSON.parse(printed.trim().split("\n").at(-1)) };
}
