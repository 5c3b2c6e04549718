import { colord, extend, type Colord } from "colord";
import a11y from "colord/plugins/a11y";
import { DEFAULT_BRAND, type Brand, type Colours, type Palette, type Theme } from "./brand";

extend([a11y]);

/** WCAG's contrast for text. */
const READABLE = 4.5;
/** The palest of the status colours in tokens.css, which every brand keeps. */
const PALEST_STATUS = "#7a4e00";

/** The neutrals that were chosen by eye for the default background. */
const CREAM = {
  surface: "#fffdfa",
  sand: "#f1e8dc",
  rule: "#e2d6c7",
  edge: "#8f7d6d",
  ink: "#33211a",
  muted: "#6b574b",
};

/** Steps a colour lighter or darker until it passes. Black and white end the search. */
function nearest(colour: Colord, step: number, passes: (hex: string) => boolean): string {
  const { h, s, l } = colour.toHsl();
  let found = colour.toHex();
  for (let light = l + step; !passes(found) && light >= 0 && light <= 100; light += step) {
    found = colord({ h, s, l: light }).toHex();
  }
  return found;
}

const contrast = (a: string, b: string) => colord(a).contrast(b);

function neutralsOf(background: string) {
  if (background === DEFAULT_BRAND.background) return CREAM;

  const { h, s, l } = colord(background).toHsl();
  const shade = (light: number, most: number) => colord({ h, s: Math.min(s, most), l: light });
  const sand = shade(l - 5, 55).toHex();
  const onSand = (ratio: number) => (hex: string) => contrast(hex, sand) >= ratio;
  return {
    surface: shade(Math.max(l, 99), 100).toHex(),
    sand,
    rule: shade(l - 12, 30).toHex(),
    edge: nearest(shade(55, 12), -1, onSand(3)),
    ink: shade(13, 25).toHex(),
    muted: nearest(shade(38, 12), -1, onSand(5.5)),
  };
}

export function paletteOf({ accent, background }: Colours): Palette {
  const shift = colord(accent).toHsl().l < 22 ? 0.1 : -0.08;
  const hovered = nearest(colord(accent).lighten(shift), -1, (hex) => contrast(hex, "#fff") >= 5);
  return { ground: background, ...neutralsOf(background), accent, "accent-deep": hovered };
}

export function themeOf(brand: Colours & Pick<Brand, "fonts">): Theme {
  return { palette: paletteOf(brand), fonts: brand.fonts };
}

function carriesText(background: string, text: string): boolean {
  const { sand } = neutralsOf(background);
  return [background, sand].every((ground) => contrast(text, ground) >= READABLE);
}

/** The colour that would make text hard to read, with the nearest shade of it that would not. */
export function contrastProblem({ accent, background }: Colours) {
  const isLight = (hex: string) => colord(hex).isLight() && carriesText(hex, PALEST_STATUS);
  if (!isLight(background)) {
    const better = nearest(colord(background), 1, isLight);
    const message = `Text would be hard to read on this background. Try the lighter ${better}.`;
    return { field: "background", message };
  }
  if (carriesText(background, accent)) return undefined;

  const better = nearest(colord(accent), -1, (hex) => carriesText(background, hex));
  const message = `Buttons and links would be hard to read in this colour. Try the darker ${better}.`;
  return { field: "accent", message };
}
