import { desc, eq, getTableColumns } from "drizzle-orm";
import { db } from "~/db/connection";
import { priceChanges, variants } from "~/db/schema";
import { describeChoice } from "~/lib/catalogue/products";
import { paginate, type Paging } from "~/lib/paging";
import { countRows } from "../rows";

const pricesOf = (price: number | null, salePrice: number | null) =>
  price === null ? null : { price, salePrice };

/** Newest first. A variant's prices are null while it follows its product's. */
export function priceHistory(productId: number, paging: Paging) {
  const where = eq(priceChanges.productId, productId);
  const total = countRows(priceChanges, where);

  return paginate(total, paging, (limit, offset) =>
    db
      .select({ ...getTableColumns(priceChanges), choice: variants.choice })
      .from(priceChanges)
      .leftJoin(variants, eq(variants.id, priceChanges.variantId))
      .where(where)
      .orderBy(desc(priceChanges.id))
      .limit(limit)
      .offset(offset)
      .all()
      .map((row) => ({
        id: row.id,
        createdAt: row.createdAt,
        variant: row.choice && describeChoice(row.choice),
        before: pricesOf(row.oldPrice, row.oldSalePrice),
        after: pricesOf(row.price, row.salePrice),
      })),
  );
}
