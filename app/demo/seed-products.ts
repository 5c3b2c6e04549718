import { addProduct } from "~/domain/catalogue/editing/details";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { type ProductRow } from "~/domain/catalogue/products";
import { variantsOf } from "~/domain/catalogue/variants";
import { NO_ACTOR } from "~/lib/audit";
import { SIZE } from "~/lib/catalogue/products";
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
  const product = addProduct(
    {
      name,
      description,
      ingredients,
      directions,
      brand,
      gender,
      collections,
      sku,
      category,
      stock,
      pictures: pictures.map(({ key, alt }) => ({ keyOrUrl: key, alt })),
      price: kobo(price),
      sale: salePrice === undefined ? null : { price: kobo(salePrice) },
      options: { size: sizes, skinColour: skinColors },
      rating: sample.rating,
      reviewCount: sample.reviewCount,
    },
    NO_ACTOR,
  );
  tailorVariants(product, sample);
  return product.id;
}

function tailorVariants(product: ProductRow, sample: SampleProduct): void {
  const rows = variantsOf(product.id).map(({ id, choice }) => {
    const size = choice[SIZE] ?? "";
    const price = kobo(sample.priceBySize?.[size] ?? sample.price);
    return {
      id,
      price: price === product.price ? null : price,
      cost: percentOf(price, COST_PERCENT),
      stock: sample.soldOutSizes?.includes(size) ? 0 : null,
    };
  });
  editVariants(product.id, rows, { actorId: NO_ACTOR, inBulk: true });
}
