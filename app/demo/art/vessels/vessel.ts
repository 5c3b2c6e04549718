import { light, lit } from "../light";
import { finishes, type Colours } from "../palette";
import type { DrawnProduct } from "../product-art";
import { wall } from "../solids";

export interface Vessel {
  radius: number;
  height: number;
  /** Half the width of what touches the ground, where that is less than the radius. */
  foot?: number;
  /** Its height beside other products, where the tallest is 1. */
  stature: number;
  draw(product: DrawnProduct, colours: Colours): string;
}

export const coloursOf = (product: DrawnProduct): Colours => finishes[product.art.finish];

/** A round body: glass with a paper label between two heights, or else opaque. */
export function roundBody(
  outline: string,
  { body, paper }: Colours,
  band: { radius: number; from: number; to: number },
): string {
  if (!paper) return lit(outline, body, "matte", "rise") + light(outline, "gloss", 0.22);
  return (
    lit(outline, body, "glass", "fall", "gloss") +
    lit(wall(band.radius, band.from, band.to, band.radius * 0.9), paper, "paper")
  );
}
