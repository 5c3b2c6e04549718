import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { drawProduct, drawScene } from "~/demo/art";
import { sampleProducts } from "~/demo/catalogue";
import { sampleVideos } from "~/demo/videos";

const SHAPES = ["svg", "defs", "linearGradient", "radialGradient", "stop", "clipPath", "g", "path"];

async function expectPicture(svg: string, width: number, height: number) {
  const elements = new Set([...svg.matchAll(/<(\w+)/g)].map((match) => match[1]));
  expect(SHAPES).toEqual(expect.arrayContaining([...elements]));
  expect(svg.replace(/<[^>]*>/g, "")).toBe("");
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);

  const { data, info } = await sharp(Buffer.from(svg)).raw().toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width, height });
  return data;
}

describe("a product's pictures", () => {
  it.each(sampleProducts)("draws two different views of $name", async (product) => {
    const first = await expectPicture(drawProduct(product, 0), 960, 1200);
    const second = await expectPicture(drawProduct(product, 1), 960, 1200);
    expect(first.equals(second)).toBe(false);
  });

  it("prints the brand on the pack", async () => {
    const [product] = sampleProducts;
    const branded = await expectPicture(drawProduct(product, 0), 960, 1200);
    const blank = await expectPicture(drawProduct({ ...product, brand: "" }, 0), 960, 1200);
    expect(branded.equals(blank)).toBe(false);
  });

  it.each(['<script>alert("Oak")</script> & Oak', "Oak 乳木果 🧴", "Oak ".repeat(60), ""])(
    "turns the text %j into outlines",
    async (text) => {
      const [{ art }] = sampleProducts;
      const svg = drawProduct({ name: text, brand: text, art: { ...art, caption: text } }, 1);
      expect(svg).not.toMatch(/script|Oak|&/);
      await expectPicture(svg, 960, 1200);
    },
  );
});

describe("a still life", () => {
  it.each([2, 3, 4])("shows each of %i products", async (count) => {
    const products = sampleProducts.slice(0, count);
    const scene = await expectPicture(drawScene(products, count), 1200, 1200);
    for (const changed of products) {
      const others = products.map((each) => (each === changed ? { ...each, name: "Other" } : each));
      expect(scene.equals(await expectPicture(drawScene(others, count), 1200, 1200))).toBe(false);
    }
  });

  it("changes with the variant and leaves the products in their order", () => {
    const products = sampleProducts.slice(0, 3);
    const scenes = [0, 1, 2, 3, 4, 5].map((variant) => drawScene(products, variant));
    expect(new Set(scenes).size).toBe(6);
    expect(products).toEqual(sampleProducts.slice(0, 3));
  });
});

describe("the sample videos", () => {
  it("are three small H.264 files that can start before they have fully loaded", () => {
    expect(new Set(sampleVideos.map((video) => video.toString("base64"))).size).toBe(3);
    for (const video of sampleVideos) {
      expect(video.length).toBeLessThan(40_000);
      expect(video.toString("latin1")).toMatch(/^.{4}ftyp.*moov.*avcC.*mdat/s);
    }
  });
});
