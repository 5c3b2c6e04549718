import { SHADE } from "./palette";
import { oval, path, tag, times, transform } from "./svg";

const WHITE = "#fffdf8";

/** Each stop is a position in per cent and a strength: light above zero, shade below. */
type Stops = Record<number, number>;

// One window, high on the left. These overlays are colourless, so they serve every finish.
const across = {
  matte: { 0: -0.16, 8: 0.03, 22: 0.2, 44: 0.03, 68: -0.1, 90: -0.32, 100: -0.18 },
  metal: { 0: -0.45, 9: 0.05, 19: 0.75, 29: 0.3, 45: -0.14, 64: -0.52, 82: 0.28, 100: -0.45 },
  glass: { 0: -0.55, 5: -0.3, 18: 0.04, 45: -0.04, 68: 0.1, 86: -0.25, 95: -0.5, 100: -0.3 },
  gloss: { 0: 0.2, 3: 0, 8: 0, 10: 0.5, 15: 0.36, 17: 0.06, 30: 0, 91: 0, 95: 0.22, 98: 0 },
  paper: { 0: -0.03, 20: 0.15, 55: -0.02, 100: -0.2 },
  flat: { 0: 0.16, 45: 0.03, 100: -0.09 },
} satisfies Record<string, Stops>;

const down = {
  fall: { 0: -0.2, 25: -0.07, 100: 0 },
  rise: { 0: 0, 65: 0, 100: -0.1 },
} satisfies Record<string, Stops>;

const outward = {
  glow: { 0: 0.6, 35: 0.4, 70: 0.11, 100: 0 },
  pool: { 0: -0.9, 55: -0.55, 80: -0.15, 100: 0 },
  globe: { 0: 0.14, 55: 0, 82: -0.18, 95: -0.42, 100: -0.25 },
} satisfies Record<string, Stops>;

export type Lighting = keyof typeof across | keyof typeof down | keyof typeof outward;

function stop(position: number, strength: number, isLight: boolean): string {
  return tag("stop", {
    offset: position / 100,
    "stop-color": isLight ? WHITE : SHADE,
    "stop-opacity": Math.abs(strength),
  });
}

function stopsOf(stops: Stops): string[] {
  const points = Object.entries(stops).map(([at, strength]) => ({ at: Number(at), strength }));
  return points.map(({ at, strength }, index) => {
    const next = points[index + 1] ?? { at, strength };
    const isLight = (strength || next.strength || (points[index - 1]?.strength ?? 0)) > 0;
    if (strength * next.strength >= 0) return stop(at, strength, isLight);
    // Passing through clear on the way from light to shade avoids a grey band.
    const clear = at + ((next.at - at) * strength) / (strength - next.strength);
    return stop(at, strength, isLight) + stop(clear, 0, isLight) + stop(clear, 0, !isLight);
  });
}

const gradients = (kind: string, set: Record<string, Stops>, direction = {}) =>
  Object.entries(set).map(([id, stops]) => tag(kind, { id, ...direction }, ...stopsOf(stops)));

export const lightDefinitions = () =>
  tag(
    "defs",
    {},
    ...gradients("linearGradient", across),
    ...gradients("linearGradient", down, { x2: 0, y2: 1 }),
    ...gradients("radialGradient", outward),
  );

export const light = (outline: string, lighting: Lighting, strength = 1) =>
  path(outline, `url(#${lighting})`, strength);

export const lit = (outline: string, colour: string, ...lightings: Lighting[]) =>
  path(outline, colour) + lightings.map((lighting) => light(outline, lighting)).join("");

/** Faint copies spread in a spiral: a soft edge at a fraction of a blur filter's cost. */
export function soften(spread: number, copies: number, drawing: string): string {
  return times(copies, (index) => {
    const distance = spread * Math.sqrt((index + 0.5) / copies);
    const angle = index * 2.4;
    const shift = `translate(${distance * Math.cos(angle)} ${distance * Math.sin(angle)})`;
    return transform(shift, drawing);
  });
}

/** Fades a group as one. Stacking very faint layers instead would round their colour off. */
export const fade = (opacity: number, drawing: string) => tag("g", { opacity }, drawing);

/** The shadow of something standing at the origin: dark where it touches, long to the right. */
export function groundShadow(radius: number, depth: number, length: number): string {
  const cast = oval(length * 0.5, 4, radius + length * 0.5, depth * 1.2 + 12);
  return (
    transform("skewY(-5)", light(cast, "pool", 0.3)) +
    light(oval(radius * 0.08, depth * 0.3, radius * 1.28, depth * 1.5 + 8), "pool", 0.45) +
    soften(3, 4, path(oval(1, 3, radius, depth), SHADE, 0.16))
  );
}
