import { findCategory } from "~/domain/catalogue/categories";
import { createProduct, type ProductRow } from "~/domain/catalogue/products";
import { updateVariant, variantsOf } from "~/domain/catalogue/variants";
import { openStockItem } from "~/domain/stock/ledger";
import { NO_ACTOR } from "~/lib/audit";
import { SIZE, SKIN_COLOUR } from "~/lib/catalogue/products";
import { atTime, DAY, HOUR, now } from "~/lib/clock";
import type { Picture } from "~/lib/media";
import { KOBO_PER_NAIRA, percentOf } from "~/lib/money";
import { storeDrawing } from "~/workflows/media/images";
import { drawProduct } from "./art";
import { sampleProducts, type SampleProduct } from "./catalogue";

const COST_PERCENT = 55;

const kobo = (naira: number) => naira * KOBO_PER_NAIRA;

/** Two pictures for each sample product, in the catalogue's order. */
export function drawSamplePictures(): Promise<Picture[][]> {
  const draw = (sample: SampleProduct, view: 0 | 1, alt: string) =>
    storeDrawing(drawProduct(sample, view), alt);

  return Promise.all(
    sampleProducts.map(async (sample) => [
      await draw(sample, 0, sample.name),
      await draw(sample, 1, `${sample.name}, another view`),
    ]),
  );
}

/** Adds the catalogue and answers with the ids of its products. */
export function seedProducts(pictures: Picture[][]): number[] {
  return sampleProducts.map((sample, index) => {
    // Dates that skip about the catalogue, so that new arrivals come from every category.
    const age = 45 * DAY + ((index * 17) % sampleProducts.length) * HOUR;
    return atTime(now() - age, () => addSample(sample, pictures[index] ?? []));
  });
}

function addSample(sample: SampleProduct, pictures: Picture[]): number {
  const { category, price, salePrice, sizes, skinColors, stock } = sample;
  const { name, description, ingredients, directions, brand, gender, collections, sku } = sample;
  const options = [
    { name: SIZE, values: sizes },
    { name: SKIN_COLOUR, values: skinColors },
  ];

  const product = createProduct(
    {
      name,
      description,
      ingredients,
      directions,
      brand,
      gender,
      collections,
      sku,
      pictures,
      categoryId: findCategory(category)?.id,
      price: kobo(price),
      salePrice: salePrice === undefined ? null : kobo(salePrice),
      options: options.filter((option) => option.values.length > 0),
      rating: sample.rating,
      reviewCount: sample.reviewCount,
    },
    stock,
    NO_ACTOR,
  );
  tailorVariants(product, sample);
  return product.id;
}

function tailorVariants(product: ProductRow, sample: SampleProduct): void {
  for (const variant of variantsOf(product.id)) {
    const size = variant.choice[SIZE] ?? "";
    const price = kobo(sample.priceBySize?.[size] ?? sample.price);
    updateVariant(variant.id, {
      price: price === product.price ? null : price,
      cost: percentOf(price, COST_PERCENT),
      stockItemId: sample.soldOutSizes?.includes(size)
        ? openStockItem(0, NO_ACTOR)
        : product.stockItemId,
    });
  }
}
