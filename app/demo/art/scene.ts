import { backdrops } from "./palette";
import type { DrawnProduct } from "./product-art";
import { arch, backWall, leafShadow, picture, plinth, sun, table, windowLight } from "./studio";
import { place } from "./svg";
import { drawVessel, shadowOf, vesselOf } from "./vessels";

const WIDTH = 1200;
const HORIZON = 850;
const TALLEST = 680;

interface Spot {
  x: number;
  y: number;
  /** The height of the plinth there, or 0 for the bare table. */
  lift: number;
  /** The widest product that fits. */
  room: number;
}

// Listed from back to front, and filled from the tallest product to the shortest.
const PAIR: Spot[] = [
  { x: 440, y: 960, lift: 150, room: 370 },
  { x: 800, y: 1050, lift: 70, room: 370 },
];
const TRIO: Spot[] = [
  { x: 600, y: 930, lift: 170, room: 300 },
  { x: 285, y: 1020, lift: 80, room: 290 },
  { x: 890, y: 1060, lift: 0, room: 310 },
];
const QUARTET: Spot[] = [
  { x: 520, y: 920, lift: 190, room: 260 },
  { x: 860, y: 950, lift: 120, room: 260 },
  { x: 245, y: 1040, lift: 0, room: 260 },
  { x: 680, y: 1100, lift: 0, room: 270 },
];

function spotsFor(count: number): Spot[] {
  if (count <= 2) return PAIR;
  return count === 3 ? TRIO : QUARTET;
}

function wallFeature(variant: number, tint: string): string {
  if (variant % 3 === 0) return arch(600, 410, 70, HORIZON, tint) + leafShadow(1250, -20, 216);
  if (variant % 3 === 1) return sun(620, 510, 430, tint) + leafShadow(-60, -20, 124);
  return windowLight(150, 20) + leafShadow(1260, 30, 226);
}

function standAt(product: DrawnProduct, spot: Spot, tint: string, fluted: boolean): string {
  const { radius, height, stature } = vesselOf(product);
  const { x, y, lift, room } = spot;
  // Small packs are drawn larger than life, so that their labels stay readable.
  const standing = Math.min(TALLEST * (0.25 + 0.75 * stature), y - lift - 130);
  const scale = Math.min(standing / height, room / (2 * radius));
  const shadow = place(0, 0, scale, shadowOf(product));
  const ground = lift
    ? plinth({ x, y, radius: room / 2 + 42, height: lift, tint, fluted }, shadow)
    : place(x, y, 1, shadow);
  return ground + place(x, y - lift, scale, drawVessel(product));
}

/**
 * A 1200 × 1200 SVG still life of the first four products, on the first one's backdrop.
 * The variant chooses the wall behind them and which way the group faces.
 */
export function drawScene(products: DrawnProduct[], variant: number): string {
  const tint = backdrops[products[0]?.art.backdrop ?? "sand"];
  const cast = products.slice(0, 4).sort((a, b) => vesselOf(b).stature - vesselOf(a).stature);
  const group = spotsFor(cast.length).map((spot, index) => {
    const product = cast[index];
    const x = variant % 2 ? WIDTH - spot.x : spot.x;
    return product ? standAt(product, { ...spot, x }, tint, index === 0) : "";
  });
  return picture(
    WIDTH,
    backWall(WIDTH, tint, HORIZON),
    wallFeature(variant, tint),
    table(WIDTH, tint, HORIZON),
    ...group,
  );
}
