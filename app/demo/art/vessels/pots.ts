import { label } from "../label";
import { light, lit } from "../light";
import { BRASS, darken, lighten, SHADE, type Colours } from "../palette";
import type { DrawnProduct } from "../product-art";
import { cylinder, disc, rim, sheenOf, underLid, vial, wall } from "../solids";
import { line, oval, path, place, times } from "../svg";
import { coloursOf, roundBody, type Vessel } from "./vessel";

const RADIUS = 240;

function jarBody(product: DrawnProduct, colours: Colours): string {
  const band = { radius: RADIUS, from: 34, to: 246 };
  return (
    roundBody(vial(RADIUS, 304, 205, 30), colours, band) +
    label(product, { middle: 138, width: 350, size: 44, lines: 2, gap: 0.58, radius: RADIUS })
  );
}

export const jar: Vessel = {
  radius: RADIUS,
  height: 420,
  stature: 0.42,
  draw: (product, colours) =>
    jarBody(product, colours) +
    underLid(RADIUS - 2, 288) +
    cylinder(RADIUS + 3, 288, 390, colours.cap),
};

function tinBody(product: DrawnProduct, { body }: Colours): string {
  return (
    cylinder(RADIUS, 0, 14, BRASS) +
    lit(wall(RADIUS - 2, 12, 190), body, "matte") +
    label(product, { middle: 94, width: 370, size: 42, lines: 1, gap: 0.56, radius: RADIUS })
  );
}

export const tin: Vessel = {
  radius: RADIUS,
  height: 290,
  stature: 0.25,
  draw: (product, colours) =>
    tinBody(product, colours) +
    underLid(RADIUS - 2, 184) +
    cylinder(RADIUS + 4, 184, 194, BRASS) +
    cylinder(RADIUS + 1, 194, 252, BRASS) +
    lit(disc(RADIUS - 20, 253), colours.body, "flat"),
};

/** A whipped peak, with its base on the origin. */
function whip(colour: string): string {
  const mound = `M-200 0C-196-34-160-48-128-54C-116-84-70-96-40-104C-10-112 12-128 14-156
    C50-142 70-116 70-94C108-86 132-70 138-50C176-42 198-24 200 0A200 28 0 0 1-200 0Z`;
  const folds = [
    "M-128-54C-90-14 60-6 138-50C110 6-90 14-128-54Z",
    "M-70-72C-20-52 40-66 70-94C62-48-24-38-70-72Z",
    "M14-156C40-126 30-98-6-86C44-90 56-126 14-156Z",
  ];
  const crests =
    "M-168-18C-130 8-40 14 20 10M-104-62C-70-34-10-30 30-34M-48-90C-20-96 4-108 14-126";
  return (
    lit(mound, colour, "paper") +
    times(4, (step) => place(0, step * 2, 1, path(folds.join(""), darken(colour, 0.5), 0.055))) +
    line(crests, "#fff", 5, 0.55)
  );
}

/** The pot with its lid off. */
export function openPot(product: DrawnProduct): string {
  const colours = coloursOf(product);
  const isJar = product.art.vessel === "jar";
  const neck = isJar ? darken(colours.body, 0.08) : BRASS;
  const [from, to] = isJar ? [296, 338] : [186, 222];
  const radius = isJar ? 216 : 234;
  const cream = lighten(colours.body, isJar ? 0.9 : 0.62);
  const threads = times(2, (turn) => rim(radius, from + 13 + turn * 13));
  return (
    (isJar ? jarBody : tinBody)(product, colours) +
    cylinder(radius, from, to, neck) +
    line(threads, SHADE, 3, 0.2) +
    path(disc(radius - 9, to), darken(neck, 0.3)) +
    lit(disc(radius - 14, to - 2), cream, "paper") +
    (isJar ? place(0, -to, 1, whip(cream)) : light(oval(-40, -to, 130, 18), "glow"))
  );
}

/** The lid on its edge, showing its printed top. */
export function standingLid(product: DrawnProduct): string {
  const { body, cap, paper, ink } = coloursOf(product);
  const edge = product.art.vessel === "tin" ? BRASS : cap;
  const face = (radius: number, x = 0) => oval(x, -RADIUS, radius, radius);
  return (
    path(face(RADIUS, 20), darken(edge, 0.35)) +
    lit(face(RADIUS), edge, sheenOf(edge)) +
    lit(face(RADIUS - 18), paper ?? body, "flat") +
    line(face(RADIUS - 36), ink, 1.5, 0.5) +
    label(product, { middle: RADIUS + 6, width: 290, size: 48, lines: 2 })
  );
}
