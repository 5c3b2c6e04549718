import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { findChromium, installChromium } from "../../scripts/chromium.js";
import { gzippedScriptBytes } from "../../tests/support/scripts";
import { freePort, startDemo } from "../../tests/support/server";
import { visitor } from "../../tests/support/visitor";
import { addPhotographs } from "../photographs";

const RUNS = 5;

const PAGES = {
  Home: "/",
  Listing: "/collections/all",
  Product: "/collections/products",
  Cart: "/cart",
};

async function cookieWithCart(demo) {
  const { _id, variants } = await (await fetch(`${demo.url}/api/products/best-seller`)).json();
  const options = Object.values(variants[0].options).map((value, index) => [
    `option${index}`,
    value,
  ]);
  const shopper = visitor(demo);
  await shopper.post("/cart", { intent: "add", productId: _id, ...Object.fromEntries(options) });
  return `shea_guest=${shopper.cookies.get("shea_guest")}`;
}

function summary({ categories, audits }) {
  const score = (name) => Math.round(categories[name].score * 100);
  const files = audits["network-requests"].details.items;
  const kB = (bytes) => Math.round(bytes / 1000);
  return {
    performance: score("performance"),
    accessibility: score("accessibility"),
    "best practices": score("best-practices"),
    SEO: score("seo"),
    CLS: Number(audits["cumulative-layout-shift"].numericValue.toFixed(3)),
    "script kB, gzip": kB(gzippedScriptBytes(files.map(({ url }) => url))),
    "all kB": kB(files.reduce((total, file) => total + file.transferSize, 0)),
  };
}

/** Lighthouse's middle mobile run on the demo. `PHOTOS` names a folder of real photographs. */
export async function phone() {
  installChromium();
  const demo = await startDemo();
  if (process.env.PHOTOS) await addPhotographs(demo.dataDir, process.env.PHOTOS);
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });

  async function audit(path, extraHeaders) {
    const runs = [];
    while (runs.length < RUNS) {
      const onlyCategories = ["performance", "accessibility", "best-practices", "seo"];
      const { lhr } = await lighthouse(demo.url + path, { port, onlyCategories, extraHeaders });
      runs.push(summary(lhr));
    }
    return runs.sort((a, b) => a.performance - b.performance)[Math.floor(RUNS / 2)];
  }

  try {
    const rows = {};
    for (const [name, path] of Object.entries(PAGES)) {
      rows[name] = await audit(path, name === "Cart" ? { Cookie: await cookieWithCart(demo) } : {});
    }
    for (const name of ["Home", "Listing", "Product"]) {
      rows[`${name}, lite`] = await audit(PAGES[name], { "Save-Data": "on" });
    }
    return rows;
  } finally {
    await browser.close();
    await demo.stop();
  }
}
