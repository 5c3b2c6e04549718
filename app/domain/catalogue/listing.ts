import { and, count, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import type { ProductCard } from "~/lib/catalogue";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { onShelf, selectCards } from "./cards";

export function listProducts(filters: { categoryId?: number }, paging: Paging): Page<ProductCard> {
  const { categoryId } = filters;
  const where = and(onShelf, categoryId ? eq(products.categoryId, categoryId) : undefined);
  const total = db.select({ total: count() }).from(products).where(where).get()?.total ?? 0;

  return paginate(total, paging, (limit, offset) =>
    selectCards().where(where).orderBy(products.id).limit(limit).offset(offset).all(),
  );
}
