import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { imageProgress, nextImage } from "~/domain/importing/images";
import { MEGABYTE } from "~/lib/uploads";
import { addressesOf, download, PUBLIC_INTERNET } from "~/services/download";
import { fetchNextImage } from "~/workflows/importing/images";
import { importing, lines, storedProduct } from "../../support/importing";
import { aPhoto } from "../../support/photos";
import { withShop } from "../../support/shop";

// `addressesOf` only decides, and is given its look-ups here, so nothing is connected to.
describe("the rule for addresses", () => {
  const check = (url, found = []) =>
    addressesOf(new URL(url), { ...PUBLIC_INTERNET, resolve: async () => found });

  test.each([
    ...["127.0.0.1", "2130706433", "0x7f.1", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1"],
    ...["169.254.1.1", "100.64.0.1", "224.0.0.1", "[::1]", "[::]", "[fe80::1]", "[fd00::1]"],
    ...["[::ffff:10.0.0.1]", "[::10.0.0.1]", "[64:ff9b::10.0.0.1]", "[2002:a00:1::]"],
  ])("refuses %s", async (host) => {
    await expect(check(`http://${host}/a.jpg`)).rejects.toThrow("not a public address");
  });

  test.each(["file:///a.jpg", "ftp://photos.test/a.jpg", "https://me:secret@photos.test/a.jpg"])(
    "refuses %s",
    async (url) => {
      await expect(check(url)).rejects.toThrow("Only plain http and https");
    },
  );

  test("takes a name only when all that it leads to is public", async () => {
    const found = ["93.184.216.34", "2606:2800:220:1::1"];
    expect(await check("https://photos.test/a.jpg", found)).toEqual(found);
    await expect(check("https://photos.test", [...found, "10.0.0.1"])).rejects.toThrow("public");
    await expect(check("https://photos.test")).rejects.toThrow("could not be found");
  });
});

/** A site on loopback, and a network in which it alone counts as public. */
async function aSite() {
  const photo = await aPhoto();
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const redirect = (Location) => response.writeHead(302, { Location }).end();
    if (url === "/photo.jpg") response.end(photo);
    else if (url === "/words.jpg") response.end("Not a picture");
    else if (url === "/moved") redirect("/photo.jpg");
    else if (url === "/loop") redirect("/loop");
    else if (url === "/inward") redirect(`http://inside.test:${port}/photo.jpg`);
    else if (url === "/large") response.end(Buffer.alloc(MEGABYTE + 1));
    else if (url === "/slow") response.write("a");
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const { port } = server.address();
  const network = {
    resolve: async (host) => (host === "photos.test" ? ["127.0.0.1"] : ["not-public"]),
    allows: (address) => address === "127.0.0.1",
  };
  return { url: `http://photos.test:${port}`, port, photo, asked, network };
}

describe("a download", () => {
  const limits = { bytes: MEGABYTE, milliseconds: 10_000 };

  test("follows a redirect", async () => {
    const { url, network, photo } = await aSite();
    expect(await download(`${url}/moved`, limits, network)).toEqual(photo);
  });

  test.each([
    ["/inward", "inside.test is not a public address", {}],
    ["/loop", "redirected too many times", {}],
    ["/large", "larger than 1 MB", {}],
    ["/slow", "took too long", { milliseconds: 200 }],
    ["/gone", "answered 404", {}],
  ])("of %s is given up", async (path, cause, tighter) => {
    const { url, network, asked } = await aSite();
    await expect(download(url + path, { ...limits, ...tighter }, network)).rejects.toThrow(cause);
    expect(asked).not.toContain("/photo.jpg");
  });
});

describe("an import's images", () => {
  withShop();

  const fileOf = (...urls) => lines("Name,Price,Images", `Soap,700,"${urls.join(", ")}"`);
  async function fetchAll(network) {
    while (nextImage()) await fetchNextImage(network);
  }

  test("are fetched only when asked for, once, and a bad one is reported", async () => {
    const { url, network, asked } = await aSite();
    const file = fileOf(`${url}/photo.jpg`, `${url}/words.jpg`);
    await importing(file);
    expect(nextImage()).toBeUndefined();

    await importing(file, { withImages: true });
    await fetchAll(network);
    expect(storedProduct("Soap").pictures).toMatchObject([{ width: 480, alt: "Soap" }]);
    expect(imageProgress(2)).toMatchObject({ stored: 1, failed: 1, problems: [{ line: 2 }] });

    await importing(file, { withImages: true });
    await fetchAll(network);
    expect(asked).toEqual(["/photo.jpg", "/words.jpg", "/words.jpg"]);
  });

  test("never come from the shop's own machine", async () => {
    const { port, asked } = await aSite();
    await importing(fileOf(`http://127.0.0.1:${port}/photo.jpg`), { withImages: true });
    await fetchAll();
    expect(imageProgress(1).problems[0].message).toContain("not a public address");
    expect(asked).toEqual([]);
  });
});
