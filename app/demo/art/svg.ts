type Attributes = Record<string, string | number>;

/** Attribute values are never a product's own text: words reach the picture only as outlines. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export const path = (d: string, fill: string, opacity = 1) =>
  tag("path", { d, fill, "fill-opacity": opacity });

export const line = (d: string, stroke: string, width: number, opacity = 1) =>
  tag("path", {
    d,
    stroke,
    fill: "none",
    "stroke-width": width,
    "stroke-opacity": opacity,
    "stroke-linecap": "round",
  });

export const transform = (steps: string, ...children: string[]) =>
  tag("g", { transform: steps }, ...children);

export const place = (x: number, y: number, scale: number, ...children: string[]) =>
  transform(`translate(${x} ${y}) scale(${scale})`, ...children);

export const oval = (x: number, y: number, rx: number, ry: number) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const corner = (dx: number, dy: number) =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}
    h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

export const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");
