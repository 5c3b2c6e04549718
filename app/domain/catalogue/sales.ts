import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { salePrices, sales } from "~/db/schema";
import { inserter } from "~/db/statements";
import { SHARED_PRICE, type Sale } from "~/lib/catalogue/sale-prices";
import type { Kobo } from "~/lib/money";

const isNotOver = sql`(sales.ends_at IS NULL OR sales.ends_at > shop_now())`;

const salesOfVariant = sql`sales CROSS JOIN sale_prices ON sale_id = sales.id
  WHERE sales.product_id = products.id AND variant_id IS iif(variants.price IS NULL, NULL, variants.id)
    AND ${isNotOver}`;

/** Of the joined variant and product at this moment. Sales thus start and end with no job. */
export const pricesNow = {
  price: sql<Kobo>`coalesce(variants.price, products.price)`,
  salePrice: sql<Kobo | null>`(
    SELECT min(sale_prices.price) FROM ${salesOfVariant}
      AND coalesce(sales.starts_at, 0) <= shop_now()
  )`,
};

/** The sale whose price the joined variant has now, or else its next. */
export const currentOrNextSale = sql`(
  SELECT json_object('price', sale_prices.price, 'startsAt', starts_at, 'endsAt', ends_at)
  FROM ${salesOfVariant} AND sale_prices.price < ${pricesNow.price}
  ORDER BY max(coalesce(starts_at, 0), shop_now()), sale_prices.price, ends_at DESC NULLS FIRST
  LIMIT 1
)`.mapWith((json: string): { price: Kobo; startsAt: number | null; endsAt: number | null } | null =>
  JSON.parse(json),
);

const ofProduct = eq(sales.productId, sql.placeholder("productId"));

const pending = prepared(() =>
  db
    .select({
      saleStartsAt: sales.startsAt,
      saleEndsAt: sales.endsAt,
      prices: sql`(
        SELECT json_group_object(CAST(coalesce(variant_id, ${SHARED_PRICE}) AS INTEGER), price)
        FROM sale_prices WHERE sale_id = sales.id
      )`.mapWith((json: string): Sale["prices"] => JSON.parse(json)),
    })
    .from(sales)
    .where(sql`${ofProduct} AND ${isNotOver}`)
    .orderBy(sales.startsAt, sales.endsAt)
    .prepare(),
);

/** Those that are on or still to come, the earliest first. */
export const salesOf = (productId: number): Sale[] => pending().all({ productId });

const dropSales = prepared(() => db.delete(sales).where(ofProduct).prepare());
const addSale = inserter(sales);
const addPrice = inserter(salePrices);

export function replaceSales(productId: number, wanted: Sale[]): void {
  dropSales().run({ productId });
  for (const { saleStartsAt: startsAt, saleEndsAt: endsAt, prices } of wanted) {
    const saleId = addSale({ productId, startsAt, endsAt });
    for (const [key, price] of Object.entries(prices)) {
      addPrice({ saleId, variantId: Number(key) === SHARED_PRICE ? null : Number(key), price });
    }
  }
}

const nextChange = prepared(() =>
  db
    .select({ at: sql<number | null>`min(iif(starts_at > shop_now(), starts_at, ends_at))` })
    .from(sales)
    .where(sql`${ofProduct} AND ${isNotOver}`)
    .prepare(),
);

/** When one of the product's sales next starts or ends. */
export const nextSaleChange = (productId: number) => nextChange().get({ productId })?.at ?? null;
