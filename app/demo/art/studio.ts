import { fade, groundShadow, light, lightDefinitions, lit, soften } from "./light";
import { darken, deepen, lighten, SHADE } from "./palette";
import { sprig } from "./props";
import { disc, rim, TILT, wall } from "./solids";
import { box, line, oval, path, place, tag, times, transform } from "./svg";

const HEIGHT = 1200;

export function picture(width: number, ...layers: string[]): string {
  const viewBox = `0 0 ${width} ${HEIGHT}`;
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height: HEIGHT, viewBox };
  return tag("svg", frame, lightDefinitions(), ...layers);
}

export const backWall = (width: number, tint: string, horizon: number) =>
  lit(box(0, 0, width, horizon), tint, "flat");

export const table = (width: number, tint: string, horizon: number) =>
  path(box(0, horizon, width, HEIGHT - horizon), lighten(tint, 0.34)) +
  light(box(0, horizon, width, 220), "fall", 0.4);

/** An arched niche in the wall. */
export function arch(x: number, radius: number, top: number, floor: number, tint: string): string {
  const outline = (inset: number) =>
    `M${x - radius + inset} ${floor}V${top + radius}
     A${radius - inset / 2} ${radius - inset / 2} 0 0 1 ${x + radius} ${top + radius}V${floor}Z`;
  return (
    path(outline(0), darken(deepen(tint, 0.5), 0.2)) +
    times(4, (step) => path(outline(14 + step * 4), darken(deepen(tint, 0.4), 0.18 - step * 0.035)))
  );
}

export const sun = (x: number, y: number, radius: number, tint: string) =>
  path(oval(x, y, radius, radius), darken(deepen(tint, 0.55), 0.05));

/** Sunlight through a four-paned window. */
export function windowLight(x: number, y: number): string {
  const panes = times(4, (pane) => box((pane % 2) * 270, Math.floor(pane / 2) * 330, 244, 304));
  return transform(
    `translate(${x} ${y}) skewY(14)`,
    fade(0.44, soften(10, 7, path(panes, "#fffaf0", 0.2))),
  );
}

/** The shadow of a branch that hangs outside the picture. */
export function leafShadow(x: number, y: number, angle: number): string {
  const branch = fade(0.13, soften(10, 8, sprig(620, 11, SHADE, 0.18)));
  return transform(`translate(${x} ${y}) rotate(${angle})`, branch);
}

interface Plinth {
  x: number;
  /** Where its base meets the table. */
  y: number;
  radius: number;
  height: number;
  tint: string;
  fluted?: boolean;
}

/** A round stone stand. `shadow` is that of what stands on it, and stops at its edge. */
export function plinth({ x, y, radius, height, tint, fluted }: Plinth, shadow: string): string {
  const stone = lighten(tint, 0.55);
  const id = `plinth-${Math.round(x)}`;
  const flutes = times(30, (index) => {
    const angle = ((index + 0.5) / 30) * Math.PI;
    return `M${radius * Math.cos(angle)} ${radius * TILT * Math.sin(angle) - 3}v${8 - height}`;
  });
  return place(
    x,
    y,
    1,
    groundShadow(radius - 3, radius * TILT - 2, height + 90),
    lit(wall(radius, 0, height + 1), stone, "matte"),
    fluted ? line(flutes, SHADE, 4, 0.07) : "",
    path(disc(radius, height), lighten(stone, 0.35)),
    line(rim(radius - 1, height), "#fffdf8", 2, 0.6),
    tag("clipPath", { id }, path(disc(radius, height), "none")),
    tag("g", { "clip-path": `url(#${id})` }, place(0, -height, 1, shadow)),
  );
}
