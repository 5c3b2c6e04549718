import { label } from "../label";
import { lit } from "../light";
import { BRASS, darken } from "../palette";
import { cylinder, ribbedCap, sheenOf, vial } from "../solids";
import { roundBody, type Vessel } from "./vessel";

const SPOUT = `M34-716V-748Q34-762 18-762H-70Q-104-762-126-744Q-130-738-124-730
  Q-120-726-114-729Q-96-738-70-737H-46Q-34-736-34-716Q0-708 34-716Z`;

export const pump: Vessel = {
  radius: 135,
  height: 762,
  stature: 1,
  draw: (product, colours) =>
    roundBody(vial(135, 590, 46, 84), colours, { radius: 135, from: 80, to: 440 }) +
    label(product, { middle: 265, width: 206, size: 40, gap: 1.5, radius: 135 }) +
    ribbedCap(54, 584, 648, colours.cap) +
    cylinder(30, 648, 668, colours.cap) +
    cylinder(14, 668, 718, darken(colours.cap, 0.1)) +
    lit(SPOUT, colours.cap, sheenOf(colours.cap), "rise"),
};

const BULB = `M-40-520Q-30-532-30-556L-34-632C-36-694 36-694 34-632L30-556Q30-532 40-520
  Q0-510-40-520Z`;

export const dropper: Vessel = {
  radius: 128,
  height: 680,
  stature: 0.74,
  draw: (product, colours) =>
    cylinder(46, 400, 440, darken(colours.body, 0.35)) +
    roundBody(vial(128, 416, 44, 84), colours, { radius: 128, from: 48, to: 300 }) +
    label(product, { middle: 172, width: 196, size: 36, gap: 0.95, radius: 128 }) +
    cylinder(58, 430, 520, BRASS) +
    lit(BULB, colours.cap === BRASS ? "#f4ebdc" : colours.cap, "matte", "gloss"),
};

export const bottle: Vessel = {
  radius: 175,
  height: 580,
  stature: 0.66,
  draw: (product, colours) =>
    cylinder(118, 440, 486, darken(colours.body, 0.35)) +
    roundBody(vial(175, 462, 116, 74), colours, { radius: 175, from: 52, to: 356 }) +
    label(product, { middle: 202, width: 260, size: 46, gap: 0.9, radius: 175 }) +
    ribbedCap(134, 472, 560, colours.cap),
};
