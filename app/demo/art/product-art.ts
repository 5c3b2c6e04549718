import type { Backdrop, Finish } from "./palette";

export interface ProductArt {
  vessel: "jar" | "tin" | "pump" | "tube" | "dropper" | "bottle" | "flacon" | "orb" | "stick";
  finish: Finish;
  backdrop: Backdrop;
  /** The small line under the name on the label. */
  caption: string;
}

export interface DrawnProduct {
  name: string;
  brand: string;
  art: ProductArt;
}
