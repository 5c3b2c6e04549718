import { label } from "../label";
import { light, lit } from "../light";
import { BRASS, darken, lighten } from "../palette";
import { cylinder, ribbedCap } from "../solids";
import { box, line, oval, path } from "../svg";
import type { Vessel } from "./vessel";

const GLINT = "#fffdf8";

export const flacon: Vessel = {
  radius: 190,
  height: 610,
  stature: 0.68,
  draw(product, { body, cap, ink, paper = body }) {
    const glass = box(-190, -440, 380, 452, 26);
    const scent = "M-164-384H164V-76Q164-50 136-48Q0-30-136-48Q-164-50-164-76Z";
    return [
      path(glass, lighten(body, 0.4), 0.85),
      light(glass, "glass", 0.8),
      path(box(-164, -416, 328, 60, 16), lighten(body, 0.6), 0.5),
      lit(scent, body, "glass", "fall"),
      light(oval(50, -90, 110, 48), "glow", 0.55),
      path("M-170-4Q0-32 170-4Q0 8-170-4Z", darken(body, 0.2), 0.55),
      line("M-162-384H162M-140-34Q0-18 140-34M0-430V-340", GLINT, 3, 0.45),
      light(glass, "gloss", 0.7),
      line(box(-184, -434, 368, 440, 22), GLINT, 2.5, 0.5),
      lit(box(-122, -340, 244, 230, 2), paper, "flat"),
      line(box(-113, -331, 226, 212), ink, 1.2, 0.45),
      label(product, { middle: 226, width: 192, size: 36, gap: 0.8 }),
      cylinder(46, 438, 476, BRASS),
      ribbedCap(80, 474, 596, cap),
    ].join("");
  },
};

export const orb: Vessel = {
  radius: 225,
  height: 610,
  foot: 105,
  stature: 0.62,
  draw(product, { body, cap, ink, paper = body }) {
    const glass = "M-100 0A225 225 0 1 1 100 0Q0 24-100 0Z";
    const scent = "M-150-338A203 203 0 0 0-110-32Q0-12 110-32A203 203 0 0 0 150-338Z";
    return [
      path(glass, lighten(body, 0.5), 0.85),
      path(scent, body),
      path(oval(0, -338, 150, 15), lighten(body, 0.28)),
      light(glass, "globe"),
      light(oval(76, -84, 100, 62), "glow", 0.8),
      light(oval(-116, -316, 76, 76), "glow"),
      path("M-198-230A200 200 0 0 1-92-380Q-172-318-198-230Z", GLINT, 0.75),
      line("M204-240A208 208 0 0 1 150-58M-84-8Q0 8 84-8", GLINT, 4, 0.4),
      lit(oval(0, -190, 126, 126), paper, "flat"),
      line(oval(0, -190, 118, 118), ink, 1.2, 0.45),
      label(product, { middle: 192, width: 166, size: 33, lines: 2, gap: 0.6 }),
      cylinder(44, 418, 468, BRASS),
      lit(oval(0, -536, 74, 74), cap, "globe"),
      light(oval(-24, -562, 40, 40), "glow"),
      path(oval(-28, -568, 12, 9), GLINT, 0.8),
    ].join("");
  },
};
