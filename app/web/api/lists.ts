import { z } from "zod";
import type { Page, Paging } from "~/lib/paging";

export const TOTAL_HEADER = "X-Total-Count";

const wholeNumber = (message: string, most: number) =>
  z.coerce.number(message).int(message).min(1, message).max(most, message);

export const limitSchema = wholeNumber("limit must be a whole number from 1 to 1000", 1000);

export const listQuery = z.object({
  limit: limitSchema.default(100),
  page: wholeNumber("page must be a whole number from 1", 1_000_000).default(1),
});

/** One page as a bare array, with the total in a header. A page beyond the end is empty. */
export function list<Item>(
  { input, headers }: { input: z.output<typeof listQuery>; headers: Headers },
  fetchPage: (paging: Paging) => Page<Item>,
): Item[] {
  const { items, page, total } = fetchPage({ page: input.page, size: input.limit });
  headers.set(TOTAL_HEADER, String(total));
  return page === input.page ? items : [];
}
