import { create, type Font } from "fontkit";
import fraunces from "~/styles/fonts/fraunces.woff2?inline";
import jakarta from "~/styles/fonts/jakarta-600.woff2?inline";
import { inlineBytes } from "./inline-asset";
import { TILT } from "./solids";

// Text is drawn as outlines because the server may have no fonts of its own.
const faces = {
  serif: { file: fraunces, tracking: -0.01 },
  sans: { file: jakarta, tracking: 0.16 },
};
type Face = keyof typeof faces;

const opened = new Map<Face, Font>();

function fontOf(face: Face): Font {
  const font = opened.get(face) ?? create(inlineBytes(faces[face].file));
  if (!("layout" in font)) throw new Error(`The ${face} font file is a collection, not one font`);
  opened.set(face, font);
  return font;
}

/** Places each glyph along a line. Lengths are in ems. */
function typeset(text: string, face: Face) {
  const font = fontOf(face);
  const { tracking } = faces[face];
  const { glyphs, positions } = font.layout(text.normalize("NFC"));
  const em = font.unitsPerEm;
  let pen = 0;
  const placed = glyphs.flatMap((glyph, index) => {
    const position = positions[index];
    const isMissing = glyph.id === 0;
    if (!position || isMissing) return [];
    const x = pen + position.xOffset / em;
    if (position.xAdvance > 0) pen += position.xAdvance / em + tracking;
    return [{ commands: glyph.path.commands, x, y: position.yOffset / em }];
  });
  return { placed, em, width: Math.max(pen - tracking, 0) };
}

export const widthInEms = (text: string, face: Face) => typeset(text, face).width;

const LETTERS = {
  moveTo: "M",
  lineTo: "L",
  quadraticCurveTo: "Q",
  bezierCurveTo: "C",
  closePath: "Z",
};

interface Setting {
  face: Face;
  size: number;
  baseline: number;
  /** The text shrinks to stay within this width. */
  width: number;
  /** Wraps the text around a cylinder of this radius. */
  radius?: number;
}

function wrapAround(x: number, y: number, radius?: number): number[] {
  if (!radius) return [x, y];
  return [radius * Math.sin(x / radius), y + radius * TILT * Math.cos(x / radius)];
}

/** The path data of one centred line of text. */
export function lettering(text: string, setting: Setting): string {
  const { placed, em, width } = typeset(text, setting.face);
  const size = Math.min(setting.size, setting.width / width);
  const outlines = placed.flatMap((glyph) =>
    glyph.commands.map(({ command, args }) => {
      const points = [];
      for (let at = 0; at < args.length; at += 2) {
        const [x = 0, y = 0] = args.slice(at);
        const across = (glyph.x + x / em - width / 2) * size;
        const down = setting.baseline - (glyph.y + y / em) * size;
        points.push(...wrapAround(across, down, setting.radius));
      }
      return LETTERS[command] + points.map((value) => value.toFixed(2)).join(" ");
    }),
  );
  return outlines.join("");
}
