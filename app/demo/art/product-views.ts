import { light } from "./light";
import { backdrops, lighten } from "./palette";
import type { DrawnProduct } from "./product-art";
import { capsules, carton, droplets, petals, smear } from "./props";
import { arch, backWall, leafShadow, picture, plinth, sun, table, windowLight } from "./studio";
import { oval, place } from "./svg";
import { drawVessel, shadowOf, vesselOf } from "./vessels";
import { openPot, standingLid } from "./vessels/pots";
import { coloursOf } from "./vessels/vessel";

const WIDTH = 960;
const MIDDLE = WIDTH / 2;

/** A number that is fixed for a product, so that neighbours in a grid get different sets. */
const seedOf = ({ name }: DrawnProduct) =>
  [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);

function scaleToFit(product: DrawnProduct, width: number, height: number): number {
  const vessel = vesselOf(product);
  return Math.min(width / (2 * vessel.radius), height / vessel.height);
}

function wallFeature(seed: number, tint: string, horizon: number): string {
  if (seed % 3 === 0) return arch(MIDDLE, 340, 110, horizon, tint) + leafShadow(1010, -40, 212);
  if (seed % 3 === 1) return sun(MIDDLE, 520, 370, tint) + leafShadow(-70, -30, 122);
  return windowLight(110, 50) + leafShadow(1020, 20, 222);
}

/** The closed pack alone on a plinth. */
function portrait(product: DrawnProduct): string {
  const tint = backdrops[product.art.backdrop];
  const seed = seedOf(product);
  const scale = scaleToFit(product, 530, 480 + 300 * vesselOf(product).stature);
  const top = Math.min(950, 600 + (vesselOf(product).height * scale) / 2);
  const stand = { x: MIDDLE, y: 1070, radius: 330, height: 1070 - top, tint, fluted: seed % 2 > 0 };
  return picture(
    WIDTH,
    backWall(WIDTH, tint, 940),
    wallFeature(seed, tint, 940),
    table(WIDTH, tint, 940),
    plinth(stand, place(0, 0, scale, shadowOf(product))),
    place(MIDDLE, top, scale, drawVessel(product)),
  );
}

/** A little of what is inside, to lie on the table. */
function contents(product: DrawnProduct): string {
  const { body } = coloursOf(product);
  switch (product.art.vessel) {
    case "bottle":
      return capsules(body);
    case "dropper":
      return droplets(body);
    case "flacon":
    case "orb":
      return petals(lighten(body, 0.2));
    case "stick":
      return smear(body);
    default:
      return smear(lighten(body, 0.9));
  }
}

function openedWithLid(product: DrawnProduct): string {
  const potY = product.art.vessel === "jar" ? 990 : 950;
  return (
    place(
      650,
      784,
      1,
      light(oval(50, 0, 250, 26), "pool", 0.3),
      light(oval(0, 6, 110, 9), "pool"),
    ) +
    place(640, 790, 1, standingLid(product)) +
    place(330, potY, 0.94, shadowOf(product), openPot(product)) +
    place(700, 1080, 0.9, contents(product))
  );
}

function besideCarton(product: DrawnProduct): string {
  const scale = scaleToFit(product, 370, 660);
  const { radius, height } = vesselOf(product);
  const width = Math.max(290, radius * scale * 1.9);
  return (
    place(630, 900, 1, carton(product, width, Math.max(600, height * scale + 20))) +
    place(455 - Math.max(radius * scale, 140), 990, scale, shadowOf(product), drawVessel(product)) +
    place(660, 1065, 1, contents(product))
  );
}

/** The pack on the table: open if it is a pot, and beside its carton if not. */
function unpacked(product: DrawnProduct): string {
  const tint = backdrops[product.art.backdrop];
  const isPot = ["jar", "tin"].includes(product.art.vessel);
  return picture(
    WIDTH,
    backWall(WIDTH, tint, 720),
    windowLight(-60, -90),
    leafShadow(-60, 20, 112),
    table(WIDTH, tint, 720),
    isPot ? openedWithLid(product) : besideCarton(product),
  );
}

/** A 960 × 1200 SVG of one product. */
export const drawProduct = (product: DrawnProduct, view: 0 | 1): string =>
  view === 0 ? portrait(product) : unpacked(product);
