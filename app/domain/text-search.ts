import { sql, type SQL, type SQLWrapper } from "drizzle-orm";

const PHONE = /^[+(]{0,2}\d[\d\s().-]{2,}$/;

export const looksLikePhone = (search: string) => PHONE.test(search);

export function contains(column: SQLWrapper, text: string): SQL {
  return sql`${column} LIKE ${`%${text.replace(/[\\%_]/g, "\\$&")}%`} ESCAPE '\\'`;
}

/** Phones are stored as +234803…, and a typed 0 may begin a number or lie inside one. */
export function inPhone(column: SQLWrapper, search: string): SQL {
  const digits = search.replace(/\D/g, "").replace(/^(00)?2340?(?=[789])/, "234");
  const inside = contains(column, digits);
  return digits.startsWith("0")
    ? sql`(${inside} OR ${column} LIKE ${`+234${digits.slice(1)}%`})`
    : inside;
}
