// Asks the shop for each page once, and from then on sends those bytes with no other work.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { buffer } from "node:stream/consumers";

const [shopUrl] = process.argv.slice(2);
const pages = new Map();

async function copy(path) {
  const asking = get(shopUrl + path, { headers: { "Accept-Encoding": "br" } });
  const [answer] = await once(asking, "response");
  const names = ["content-type", "content-encoding", "content-length"];
  const headers = Object.fromEntries(names.map((name) => [name, answer.headers[name]]));
  pages.set(path, { headers, body: await buffer(answer) });
}

const server = createServer(async ({ url }, response) => {
  if (!pages.has(url)) await copy(url);
  const { headers, body } = pages.get(url);
  response.writeHead(200, headers).end(body);
});
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
