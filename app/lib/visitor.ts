import type { CartAndWishlist } from "./buying/cart-changes";
import type { Role } from "./users";

/** All that the storefront shows of whoever is looking at it. */
export interface Visitor extends CartAndWishlist {
  role: Role | null;
}

/** Where a shared page differs from one visitor to the next. The places are in bytes. */
export interface PersonalPart {
  start: number;
  end: number;
  /** Nothing, when the page already has what this visitor should see. */
  htmlFor: (visitor: Visitor) => string | undefined;
}
