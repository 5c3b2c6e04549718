import { bodyCreams } from "./body-cream";
import { faceCreams } from "./face-cream";
import { footCare } from "./foot";
import { hairCare } from "./hair";
import { lipCare } from "./lip";
import { perfumes } from "./perfume";
import type { SampleProduct } from "./sample-product";
import { supplements } from "./supplement";

export type { SampleProduct };

/** Every brand, product and rating here is invented. */
export const sampleProducts: SampleProduct[] = [
  ...bodyCreams,
  ...faceCreams,
  ...supplements,
  ...hairCare,
  ...perfumes,
  ...lipCare,
  ...footCare,
];
