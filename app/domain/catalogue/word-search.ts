import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { fold } from "~/lib/text";
import { contains, folded, startsWith } from "../text-search";

/** With a space before each word, so that "ada" is found in "Ada oil" and not in "Macadamia". */
export const spacedWords = (text: string) => ` ${fold(text).replace(/[\s-]+/g, " ")}`;

/** The ids of the products whose brand and name have these words, or whose SKU starts so. */
export function productsWithWords(text: string): number[] {
  const title = sql`replace(' ' || ${folded(sql`brand`)} || ' ' || ${folded(sql`name`)}, '-', ' ')`;
  const hasSku = startsWith(sql`sku`, text.trim());
  return db
    .values<[number]>(
      sql`SELECT id FROM products WHERE ${contains(title, spacedWords(text))} OR ${hasSku}
        UNION SELECT product_id FROM variants WHERE ${hasSku}`,
    )
    .flat();
}
