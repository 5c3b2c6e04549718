export interface Paging {
  page: number;
  size: number;
}

export interface Page<Item> {
  items: Item[];
  page: number;
  pageCount: number;
  total: number;
}

/** The page asked for in the address; anything odd means the first. */
export function pagingFrom(params: URLSearchParams, size: number, name = "page"): Paging {
  const page = Number(params.get(name));
  return { page: Number.isSafeInteger(page) && page > 0 ? page : 1, size };
}

/** Fetches one page of `total` items. A page beyond the end becomes the last. */
export function paginate<Item>(
  total: number,
  paging: Paging,
  fetchItems: (limit: number, offset: number) => Item[],
): Page<Item> {
  const pageCount = Math.max(1, Math.ceil(total / paging.size));
  const page = Math.min(paging.page, pageCount);
  return { items: fetchItems(paging.size, (page - 1) * paging.size), page, pageCount, total };
}

export function pageOfList<Item>(items: Item[], paging: Paging): Page<Item> {
  return paginate(items.length, paging, (limit, offset) => items.slice(offset, offset + limit));
}

export function mapPage<Item, Shown>(page: Page<Item>, show: (item: Item) => Shown): Page<Shown> {
  return { ...page, items: page.items.map((item) => show(item)) };
}
