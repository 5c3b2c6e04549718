import { groundShadow } from "../light";
import type { DrawnProduct, ProductArt } from "../product-art";
import { TILT } from "../solids";
import { bottle, dropper, pump } from "./bottles";
import { flacon, orb } from "./perfumes";
import { jar, tin } from "./pots";
import { stick, tube } from "./tubes";
import { coloursOf, type Vessel } from "./vessel";

const vessels: Record<ProductArt["vessel"], Vessel> = {
  jar,
  tin,
  pump,
  tube,
  dropper,
  bottle,
  flacon,
  orb,
  stick,
};

export const vesselOf = (product: DrawnProduct) => vessels[product.art.vessel];

export const drawVessel = (product: DrawnProduct) =>
  vesselOf(product).draw(product, coloursOf(product));

export function shadowOf(product: DrawnProduct): string {
  const { radius, height, foot = radius } = vesselOf(product);
  const depth = product.art.vessel === "flacon" ? 13 : foot * TILT;
  return groundShadow(foot - 5, depth, height * 0.55);
}
