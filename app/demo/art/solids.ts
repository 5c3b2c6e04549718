import { lit, type Lighting } from "./light";
import { BRASS, darken, lighten, SHADE } from "./palette";
import { line, oval, path, times } from "./svg";

// Everything is drawn standing on the origin. Heights are measured upwards, so y is their negative.

/** A level circle's depth over its width, as seen by a camera a little above the table. */
export const TILT = 0.14;

export const disc = (radius: number, height: number) => oval(0, -height, radius, radius * TILT);

/** The near half of a level circle. */
export const rim = (radius: number, height: number) =>
  `M${-radius} ${-height}A${radius} ${radius * TILT} 0 0 0 ${radius} ${-height}`;

/** The near wall of a cylinder, or the part of it within `half` of the middle. */
export function wall(radius: number, from: number, to: number, half = radius): string {
  const sag = TILT * Math.sqrt(radius ** 2 - half ** 2);
  const arc = `A${radius} ${radius * TILT} 0 0`;
  return `M${-half} ${sag - from}${arc} 0 ${half} ${sag - from}V${sag - to}
    ${arc} 1 ${-half} ${sag - to}Z`;
}

/** A round body with a soft heel and shoulders that draw in to the neck. */
export function vial(radius: number, height: number, neck: number, shoulder: number): string {
  const heel = radius - 12;
  const side = (sign: number) => `${sign * radius} ${shoulder * 0.3 - height}`;
  return `M${-radius} -16Q${-radius} 0 ${-heel} ${radius * 0.03}
    C${-heel * 0.6} ${radius * TILT * 1.25} ${heel * 0.6} ${radius * TILT * 1.25} ${heel} ${radius * 0.03}
    Q${radius} 0 ${radius} -16V${shoulder - height}
    C${side(1)} ${(radius + neck) / 2} ${-height} ${neck} ${-height}H${-neck}
    C${-(radius + neck) / 2} ${-height} ${side(-1)} ${-radius} ${shoulder - height}Z`;
}

export const sheenOf = (colour: string): Lighting => (colour === BRASS ? "metal" : "matte");

export function cylinder(radius: number, from: number, to: number, colour: string): string {
  return (
    path(disc(radius, to - 0.5), colour) +
    lit(wall(radius, from, to), colour, sheenOf(colour)) +
    lit(disc(radius, to), lighten(colour, 0.16), "flat") +
    line(rim(radius - 1, to), lighten(colour, 0.6), 2, 0.6)
  );
}

export function ribbedCap(radius: number, from: number, to: number, colour: string): string {
  const count = Math.round(radius / 3.5);
  const ribs = times(count, (index) => {
    const angle = ((index + 0.5) / count) * Math.PI;
    const bottom = radius * TILT * Math.sin(angle) - from;
    return `M${radius * Math.cos(angle)} ${bottom - 8}v${from - to + 17}`;
  });
  return cylinder(radius, from, to, colour) + line(ribs, darken(colour, 0.7), 1.6, 0.25);
}

/** The shade that a lid throws on the wall below it. */
export const underLid = (radius: number, height: number) =>
  times(6, (step) => path(wall(radius, height - 3 - step * 3, height), SHADE, 0.07));
