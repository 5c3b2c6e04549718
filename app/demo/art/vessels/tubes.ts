import { label } from "../label";
import { light, lit } from "../light";
import { BRASS, lighten, SHADE } from "../palette";
import { cylinder, ribbedCap } from "../solids";
import { box, line, oval, path, times, transform } from "../svg";
import type { Vessel } from "./vessel";

const SLEEVE = `M-100-122C-112-260-142-500-156-668H156C142-500 112-260 100-122
  Q98-104 70-99Q0-88-70-99Q-98-104-100-122Z`;

export const tube: Vessel = {
  radius: 156,
  height: 704,
  foot: 92,
  stature: 0.88,
  draw(product, { body, cap, paper }) {
    const crimp = times(38, (index) => `M${index * 8 - 148}-698v26`);
    return [
      ribbedCap(92, 0, 106, cap),
      lit(SLEEVE, paper ?? body, "matte", "rise"),
      light(oval(-52, -450, 48, 215), "glow", 0.3),
      lit(box(-157, -704, 314, 38, 4), paper ?? body, "flat"),
      line(`${crimp}M-155-666H155`, SHADE, 2, 0.18),
      label(product, { middle: 430, width: 204, size: 44, gap: 1.3 }),
    ].join("");
  },
};

const BULLET = "M-58-410V-520C-58-556 10-622 40-626Q58-626 58-590V-410Q0-396-58-410Z";

export const stick: Vessel = {
  radius: 98,
  height: 626,
  stature: 0.56,
  draw: (product, { body }) =>
    [
      cylinder(98, 0, 16, BRASS),
      cylinder(96, 16, 270, body),
      label(product, { middle: 142, width: 156, size: 31, gap: 0.95, radius: 96 }),
      cylinder(86, 270, 296, BRASS),
      cylinder(70, 296, 412, BRASS),
      lit(BULLET, body, "matte"),
      transform("translate(-2 -570) rotate(-45)", path(oval(0, 0, 70, 24), lighten(body, 0.14))),
      line("M-38-420V-506", "#fffdf8", 7, 0.25),
    ].join(""),
};
