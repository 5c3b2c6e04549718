export interface Colours {
  body: string;
  cap: string;
  /** Print, on the paper label if there is one and on the body if not. */
  ink: string;
  /** Glass carries a paper label; opaque packs are printed directly. */
  paper?: string;
}

export const BRASS = "#c9a05c";
const CREAM = "#f8f0e2";
const COCOA = "#38241a";
const BLACK = "#27211e";

export const finishes = {
  terracotta: { body: "#b95c38", cap: "#efe3d0", ink: CREAM },
  cocoa: { body: "#5b3928", cap: BRASS, ink: CREAM },
  charcoal: { body: "#35322f", cap: BLACK, ink: CREAM },
  ivory: { body: "#f4ebdc", cap: BRASS, ink: COCOA },
  forest: { body: "#37513f", cap: BRASS, ink: CREAM },
  blush: { body: "#ebbfb0", cap: "#f4ebdc", ink: COCOA },
  sage: { body: "#a9b99c", cap: "#f4ebdc", ink: "#22301f" },
  indigo: { body: "#2f3c60", cap: BRASS, ink: CREAM },
  rose: { body: "#a94657", cap: "#ecd0c3", ink: CREAM },
  ochre: { body: "#dda64c", cap: "#f4ebdc", ink: COCOA },
  amber: { body: "#a5540f", cap: BLACK, ink: COCOA, paper: CREAM },
  ruby: { body: "#9c2438", cap: BRASS, ink: "#561420", paper: CREAM },
  emerald: { body: "#3b6e47", cap: BLACK, ink: "#22301f", paper: CREAM },
  petal: { body: "#eeb29b", cap: BRASS, ink: COCOA, paper: CREAM },
  smoke: { body: "#4d3122", cap: BRASS, ink: "#e9cd98", paper: BLACK },
} satisfies Record<string, Colours>;

export const backdrops = {
  sand: "#e9d7bd",
  blush: "#edd0c4",
  sage: "#ccd3bd",
  cream: "#f0e5d3",
  clay: "#d9a483",
  stone: "#ddd4c8",
  mist: "#d3dcd8",
  ochre: "#e8c892",
};

export type Finish = keyof typeof finishes;
export type Backdrop = keyof typeof backdrops;

const channelsOf = (colour: string) =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

const hex = (channels: number[]) =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

function mix(from: string, to: string, amount: number): string {
  const ends = channelsOf(to);
  return hex(channelsOf(from).map((start, at) => start + ((ends[at] ?? start) - start) * amount));
}

// Light and shade are both warm: pure white and black turn these tints grey.
export const SHADE = "#2e1407";
export const lighten = (colour: string, amount: number) => mix(colour, "#fffcf5", amount);
export const darken = (colour: string, amount: number) => mix(colour, SHADE, amount);

/** A darker tint of the same hue, like further coats of the same paint. */
export const deepen = (colour: string, coats: number) =>
  hex(channelsOf(colour).map((value) => 255 * (value / 255) ** (1 + coats)));
