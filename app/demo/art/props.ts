import { label } from "./label";
import { light, lit, soften } from "./light";
import { darken, lighten, SHADE } from "./palette";
import type { DrawnProduct } from "./product-art";
import { box, line, oval, path, place, times, transform } from "./svg";
import { coloursOf } from "./vessels/vessel";

/** A stem that grows upwards from the origin. */
export function sprig(length: number, leaves: number, fill: string, opacity = 1): string {
  const bend = length * 0.16;
  const blades = times(leaves, (index) => {
    const along = 0.16 + (0.84 * index) / (leaves - 1);
    const side = index === leaves - 1 ? 0 : index % 2 ? 1 : -1;
    const angle = side * (50 - along * 14 + Math.sin(index * 2.1) * 8) + along * 18;
    const size = (length / 340) * (1 - along * 0.35);
    return transform(
      `translate(${bend * along ** 2} ${-length * along}) rotate(${angle}) scale(${size})`,
      path("M0 0C-22-30-18-72 3-112C22-72 20-30 0 0Z", fill, opacity),
    );
  });
  return line(`M0 0Q0 ${-length / 2} ${bend} ${-length}`, fill, length / 150, opacity) + blades;
}

export function carton(product: DrawnProduct, width: number, height: number): string {
  const { body, ink, paper = body } = coloursOf(product);
  const half = width / 2;
  const front = box(-half, -height, width, height);
  const side = `M${half} 0l58-30v${-height}l-58 30Z`;
  const top = `M${-half} ${-height}l58-30h${width}l-58 30Z`;
  return [
    light(oval(110, -18, half + 130, 42), "pool", 0.35),
    soften(4, 4, path(`M${-half} 3H${half}l60-30H${-half + 58}Z`, SHADE, 0.12)),
    lit(front, paper, "flat", "rise"),
    path(side, darken(paper, 0.3)),
    path(top, lighten(paper, 0.22)),
    line(`M${-half} ${-height}H${half}V0`, lighten(paper, 0.5), 1.5, 0.6),
    line(box(16 - half, 16 - height, width - 32, height - 32), ink, 1.2, 0.45),
    label(product, { middle: height * 0.66, width: width - 76, size: 44, gap: 1.1 }),
    place(-8, -height * 0.1, 1, sprig(height * 0.2, 9, ink, 0.8)),
  ].join("");
}

const SMEAR = `M-170 6C-182-22-140-52-92-50C-40-48 10-26 80-24C130-22 170-22 196-14
  C160-6 176 2 150 8C70 26-20 40-100 36C-140 34-164 22-170 6Z`;

/** A swipe of cream on the table. */
export function smear(colour: string): string {
  const furrows = "M-128-14C-80-26-10 2 150-12M-120 8C-60 14 20 14 130 2";
  return (
    place(6, 6, 1, soften(5, 6, path(SMEAR, SHADE, 0.05))) +
    lit(SMEAR, colour, "flat", "rise") +
    soften(3, 4, line(furrows, darken(colour, 0.5), 5, 0.06)) +
    line("M-150-12C-136-36-96-42-56-34M-112-4C-50-8 10 10 110-4", "#fff", 4, 0.55)
  );
}

const SCATTER = [
  { x: -110, y: -6, turn: -14 },
  { x: 10, y: 22, turn: 9 },
  { x: 112, y: -14, turn: -6 },
];

function scatter(outline: string, drawing: string): string {
  const shadow = soften(5, 5, path(outline, SHADE, 0.06));
  const pieces = SCATTER.map(({ x, y, turn }) =>
    transform(`translate(${x} ${y}) rotate(${turn})`, place(7, 9, 1, shadow), drawing),
  );
  return pieces.join("");
}

export function capsules(colour: string): string {
  const shell = box(-46, -18, 92, 36, 18);
  const half = "M0-18H28a18 18 0 0 1 0 36H0Z";
  const shine = line("M-28-8H28", "#fff", 4, 0.55);
  return scatter(
    shell,
    path(shell, "#f8f0e2") + path(half, colour) + light(shell, "globe") + shine,
  );
}

export function petals(colour: string): string {
  const petal = "M-54 6C-34-30 30-38 50-12C60 4 40 22 6 22C-16 22-36 16-54 6Z";
  const veins = line("M-48 5Q-6-14 34-12M-48 5Q0 6 36 4", lighten(colour, 0.5), 1.5, 0.5);
  return scatter(petal, lit(petal, colour, "matte") + veins);
}

export function droplets(colour: string): string {
  const drop = oval(0, 0, 38, 17);
  const shine = path(oval(-13, -7, 10, 3.5), "#fff", 0.85) + light(oval(10, 6, 22, 9), "glow");
  return scatter(drop, lit(drop, lighten(colour, 0.35), "globe") + shine);
}
