import type { ProductArt } from "../art/product-art";

/** A product of the demo shop. Prices are whole Naira. */
export interface SampleProduct {
  name: string;
  description: string;
  ingredients: string;
  directions: string;
  /** The category's slug. */
  category: string;
  brand: string;
  gender: "women" | "men" | "unisex";
  collections: string[];
  sku: string;
  price: number;
  salePrice?: number;
  sizes: string[];
  skinColors: ("fair" | "chocolate" | "dark")[];
  priceBySize?: Record<string, number>;
  stock: number;
  soldOutSizes?: string[];
  rating: number;
  reviewCount: number;
  art: ProductArt;
}
