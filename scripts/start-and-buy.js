// Starts a demo shop with a given command, and buys something from it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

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

/** Returns the number of the paid order. */
export async function startAndBuy(command, { cwd, env }) {
  const port = await freePort();
  // In a process group of its own, so that the shop is stopped with the npm that started it.
  const shop = spawn(command, {
    cwd,
    env: { ...env, PORT: port },
    shell: true,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(shop, "close");
  const stop = () => shop.exitCode === null && shop.signalCode === null && process.kill(-shop.pid);
  process.once("exit", stop);

  try {
    await new Promise((ready, fail) => {
      shop.stdout.on("data", (text) => String(text).includes("Shea is open") && ready());
      exited.then(() => fail(new Error("The shop did not start")));
    });
    const order = await buySomething(`http://127.0.0.1:${port}`);
    if (!order.isPaid) throw new Error("The order is not paid");
    return `#${order._id.slice(-6)}`;
  } finally {
    stop();
    await exited;
  }
}
