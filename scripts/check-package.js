// Installs Shea in an empty folder, from a tarball and from git, and buys something from each.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const sh = (command, cwd) =>
  execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function buySomething(url) {
  let token;
  async function api(method, path, body) {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  const home = await (await fetch(url)).text();
  const stylesheet = await fetch(url + home.match(/\/assets\/[^"]+\.css/)[0]);
  if (!stylesheet.ok) throw new Error("The package has no assets");

  const account = { name: "Sample buyer", email: "buyer@example.com", password: "sample password" };
  ({ token } = await api("POST", "/users/register", account));
  const { variants } = await api("GET", "/products/best-seller");
  const checkout = await api("POST", "/checkout", {
    checkoutItems: [{ variantId: variants[0]._id, quantity: 1 }],
    shippingAddress: {
      firstName: "Sample",
      lastName: "Buyer",
      address: "1 Sample Street",
      city: "Lekki",
      postalCode: "106104",
      country: "Nigeria",
      phone: "0802 123 4567",
    },
  });
  await fetch(checkout.payment.authorizationUrl, {
    method: "POST",
    body: "choice=pay",
    redirect: "manual",
  });
  return api("POST", `/checkout/${checkout._id}/finalize`, {});
}

async function check(name, sourceIn) {
  const folder = mkdtempSync(join(tmpdir(), "shea-package-"));
  writeFileSync(join(folder, "package.json"), "{}");
  sh(`npm install --no-audit --no-fund --loglevel=error "${sourceIn(folder)}"`, folder);

  const port = await freePort();
  const env = { PATH: process.env.PATH, PORT: port };
  const shea = spawn(join(folder, "node_modules/.bin/shea"), ["start"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(shea, "close");
  try {
    await new Promise((ready, fail) => {
      shea.stdout.on("data", (text) => String(text).includes("Shea is open") && ready());
      exited.then(() => fail(new Error("The shop did not start")));
    });
    const order = await buySomething(`http://127.0.0.1:${port}`);
    if (!order.isPaid) throw new Error("The order is not paid");
    console.log(`From ${name}: started, and sold order #${order._id.slice(-6)}.`);
  } finally {
    shea.kill();
    await exited;
    rmSync(folder, { recursive: true });
  }
}

await check("a tarball", (folder) => {
  const output = sh(`npm pack --silent --pack-destination "${folder}"`);
  return join(folder, output.trim().split("\n").at(-1));
});
await check("git", () => `git+${pathToFileURL(process.cwd())}`);
