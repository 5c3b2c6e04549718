import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { Mapping } from "../../lib/importing/fields";
import type { ImportReport, ImportState } from "../../lib/importing/report";
import { products } from "./catalogue";
import { createdAt, flag, rowId } from "./columns";

export const imports = sqliteTable("imports", {
  id: rowId(),
  fileName: text().notNull(),
  /** A hash of the file, which is also the name that an upload waits under. */
  digest: text().notNull(),
  state: text().$type<ImportState>().notNull(),
  /** Null until the owner says what the columns hold. */
  mapping: text({ mode: "json" }).$type<Mapping>(),
  openingStock: integer().notNull().default(0),
  withImages: flag(),
  /** The counts of products that the shop already has are left alone. */
  keepsStock: flag(),
  /** The file's counts are true as of this point in the stock ledger. */
  ledgerMark: integer().notNull(),
  done: integer().notNull().default(0),
  total: integer().notNull().default(0),
  createdAt: createdAt(),
  report: text({ mode: "json" }).$type<ImportReport>(),
});

/** Pictures to download. A row stays afterwards, so that importing again fetches nothing twice. */
export const importImages = sqliteTable(
  "import_images",
  {
    id: rowId(),
    importId: integer()
      .notNull()
      .references(() => imports.id),
    productId: integer()
      .notNull()
      .references(() => products.id),
    line: integer().notNull(),
    url: text().notNull(),
    alt: text().notNull(),
    state: text({ enum: ["waiting", "stored", "failed"] }).notNull(),
    problem: text().notNull().default(""),
  },
  (table) => [
    unique("import_images_once").on(table.productId, table.url),
    index("import_images_by_state").on(table.state),
    index("import_images_by_import").on(table.importId, table.state),
  ],
);
