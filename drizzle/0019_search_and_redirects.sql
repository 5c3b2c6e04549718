CREATE TABLE `missed_searches` (
	`search` text PRIMARY KEY NOT NULL,
	`times` integer NOT NULL,
	`last_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `redirects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`from_path` text NOT NULL,
	`to_path` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `redirects_fromPath_unique` ON `redirects` (`from_path`);--> statement-breakpoint
DROP INDEX `shelf_by_age`;--> statement-breakpoint
DROP INDEX `shelf_by_sales`;--> statement-breakpoint
DROP INDEX `category_by_age`;--> statement-breakpoint
DROP INDEX `category_by_sales`;--> statement-breakpoint
CREATE INDEX `shelf_by_age` ON `products` ((pictures <> '[]'),`created_at`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `shelf_by_sales` ON `products` ((pictures <> '[]'),`units_sold`,`stars`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_age` ON `products` (`category_id`,(pictures <> '[]'),`created_at`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_sales` ON `products` (`category_id`,(pictures <> '[]'),`units_sold`,`stars`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
DROP TABLE product_search_words;
--> statement-breakpoint
DROP TABLE product_search;
--> statement-breakpoint
-- The upgrade fills it again. It keeps no copy of the text, which nothing reads back.
CREATE VIRTUAL TABLE product_search USING fts5(
  name, labels, description, compounds,
  content = '', contentless_delete = 1,
  tokenize = 'unicode61 remove_diacritics 2',
  prefix = '2 3'
);
--> statement-breakpoint
CREATE VIRTUAL TABLE product_search_words USING fts5vocab(product_search, col);
