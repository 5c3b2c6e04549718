// Browses with a cart, and watches the server's memory.
// It is a process of its own, so that sending large files delays none of its pages.
import { setTimeout as sleep } from "node:timers/promises";
import { WORDS } from "./catalogue.js";
import { mainThreadTime, memoryWithChildren } from "./process.js";

const { url, pid, cookie, slugs } = JSON.parse(process.argv[2]);
const NOTHING = { pages: 0, slowest: 0, busiest: 0, memory: 0 };
let seen = { ...NOTHING };

const PAGES = [
  () => "/",
  (turn) => `/collections/all?page=${1 + (turn % 50)}`,
  (turn) => `/collections/all?search=${WORDS[turn % WORDS.length]}`,
  (turn) => `/product/${slugs[turn % slugs.length]}`,
  () => "/cart",
];

setInterval(() => (seen.memory = Math.max(seen.memory, memoryWithChildren({ pid }))), 10);

// Each message is answered with what was seen since the last.
process.on("message", () => {
  process.send(seen);
  seen = { ...NOTHING };
});
process.on("disconnect", () => process.exit());

for (let turn = 0; ; turn++) {
  const path = PAGES[turn % PAGES.length](Math.floor(turn / PAGES.length));
  // An address that was never asked for before cannot come from the cache.
  const fresh = `${url}${path}${path.includes("?") ? "&" : "?"}turn=${turn}`;
  const [asked, ranBefore] = [performance.now(), mainThreadTime({ pid })];
  const answer = await fetch(fresh, { headers: { Cookie: cookie } });
  const isWhole = (await answer.text()).includes("</html>");
  const wait = performance.now() - asked;
  const ran = mainThreadTime({ pid }) - ranBefore;

  const isOwn = answer.headers.get("Cache-Control").includes("private");
  if (answer.status !== 200 || !isWhole || !isOwn) throw new Error(`${path} was answered wrongly`);
  seen.pages += 1;
  seen.slowest = Math.max(seen.slowest, wait);
  seen.busiest = Math.max(seen.busiest, ran);
  await sleep(10);
}
