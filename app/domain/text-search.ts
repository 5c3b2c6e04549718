import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { fold } from "~/lib/text";

const PHONE = /^[+(]{0,2}\d[\d\s().-]{2,}$/;

export const looksLikePhone = (search: string) => PHONE.test(search);

const literal = (text: string) => text.replace(/[\\%_]/g, "\\$&");

export function contains(column: SQLWrapper, text: string): SQL {
  return sql`${column} LIKE ${`%${literal(text)}%`} ESCAPE '\\'`;
}

export function startsWith(column: SQLWrapper, text: string): SQL {
  return sql`${column} LIKE ${`${literal(text)}%`} ESCAPE '\\'`;
}

/** Folding is a call into JavaScript, so only text with accents pays for it. */
export function folded(column: SQLWrapper): SQL {
  return sql`iif(octet_length(${column}) > length(${column}), fold(${column}), ${column})`;
}

/** Whether what was typed is in these columns, read as one text, whatever its case and accents. */
export function hasText(columns: SQLWrapper[], typed: string): SQL {
  const text = sql.join(columns.map(folded), sql` || ' ' || `);
  return sql`instr(lower(${text}), ${fold(typed)})`;
}

/** For more values than a statement may have parameters. */
export function isAmong(column: SQLWrapper, values: (string | number)[]): SQL {
  return sql`${column} IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;
}

/** Phones are stored as +234803…, and a typed 0 may begin a number or lie inside one. */
export function inPhone(column: SQLWrapper, search: string): SQL {
  const digits = search.replace(/\D/g, "").replace(/^(00)?2340?(?=[789])/, "234");
  const inside = contains(column, digits);
  return digits.startsWith("0")
    ? sql`(${inside} OR ${column} LIKE ${`+234${digits.slice(1)}%`})`
    : inside;
}
