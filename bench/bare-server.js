// Asks the shop for each page once, and from then on sends those bytes with no other work.
import { createServer } from "node:http";

const [shopUrl] = process.argv.slice(2);
const pages = new Map();

async function copy(path) {
  const answer = await fetch(shopUrl + path);
  const body = Buffer.from(await answer.arrayBuffer());
  const headers = {
    "Content-Type": answer.headers.get("Content-Type"),
    "Content-Length": body.length,
  };
  pages.set(path, { headers, body });
}

const server = createServer(async ({ url }, response) => {
  if (!pages.has(url)) await copy(url);
  const { headers, body } = pages.get(url);
  response.writeHead(200, headers).end(body);
});
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
