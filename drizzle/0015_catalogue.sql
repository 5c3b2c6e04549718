CREATE TABLE `sale_prices` (
	`sale_id` integer NOT NULL,
	`variant_id` integer,
	`price` integer NOT NULL,
	FOREIGN KEY (`sale_id`) REFERENCES `sales`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`variant_id`) REFERENCES `variants`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "sale_prices_whole" CHECK(("sale_prices"."price" IS NULL OR (typeof("sale_prices"."price") = 'integer' AND "sale_prices"."price" >= 0)))
);
--> statement-breakpoint
CREATE INDEX `sale_prices_by_sale` ON `sale_prices` (`sale_id`,`variant_id`);--> statement-breakpoint
CREATE TABLE `sales` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`starts_at` integer,
	`ends_at` integer,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sales_by_product` ON `sales` (`product_id`);--> statement-breakpoint
CREATE INDEX `sales_by_start` ON `sales` (`starts_at`);--> statement-breakpoint
CREATE INDEX `sales_by_end` ON `sales` (`ends_at`);--> statement-breakpoint
CREATE TABLE `counted_stock` (
	`stock_item_id` integer PRIMARY KEY NOT NULL,
	`quantity` integer NOT NULL,
	`ledger_mark` integer NOT NULL,
	`actor_id` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "counted_stock_whole" CHECK(("counted_stock"."quantity" IS NULL OR (typeof("counted_stock"."quantity") = 'integer' AND "counted_stock"."quantity" >= 0)))
);
--> statement-breakpoint
-- A product's one sale becomes a record of its own, under the product's id.
INSERT INTO sales (id, product_id, starts_at, ends_at)
SELECT id, id, sale_starts_at, sale_ends_at FROM products
WHERE coalesce(sale_price, sale_starts_at, sale_ends_at) IS NOT NULL
  OR id IN (SELECT product_id FROM variants WHERE sale_price IS NOT NULL);
--> statement-breakpoint
INSERT INTO sale_prices (sale_id, variant_id, price)
SELECT id, NULL, sale_price FROM products WHERE sale_price IS NOT NULL
UNION ALL SELECT product_id, id, sale_price FROM variants WHERE sale_price IS NOT NULL;
--> statement-breakpoint
CREATE TABLE `__new_products` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`slug` text NOT NULL,
	`name` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`ingredients` text DEFAULT '' NOT NULL,
	`directions` text DEFAULT '' NOT NULL,
	`sku` text DEFAULT '' NOT NULL,
	`brand` text DEFAULT '' NOT NULL,
	`gender` text DEFAULT '' NOT NULL,
	`category_id` integer,
	`collections` text DEFAULT '[]' NOT NULL,
	`options` text DEFAULT '[]' NOT NULL,
	`pictures` text DEFAULT '[]' NOT NULL,
	`price` integer NOT NULL,
	`stock_item_id` integer NOT NULL,
	`low_stock` integer,
	`nafdac_number` text DEFAULT '' NOT NULL,
	`rating` real DEFAULT 0 NOT NULL,
	`review_count` integer DEFAULT 0 NOT NULL,
	`buyer_rating` real,
	`buyer_review_count` integer,
	`stars` real GENERATED ALWAYS AS (coalesce(buyer_rating, rating)) VIRTUAL,
	`meta_title` text DEFAULT '' NOT NULL,
	`meta_description` text DEFAULT '' NOT NULL,
	`meta_keywords` text DEFAULT '' NOT NULL,
	`draft` integer DEFAULT false NOT NULL,
	`archived_at` integer,
	`created_at` integer NOT NULL,
	`units_sold` integer DEFAULT 0 NOT NULL,
	`from_price` integer DEFAULT 0 NOT NULL,
	`from_original_price` integer,
	`price_varies` integer DEFAULT false NOT NULL,
	`retag_at` integer,
	FOREIGN KEY (`category_id`) REFERENCES `categories`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "products_whole" CHECK(("price" IS NULL OR (typeof("price") = 'integer' AND "price" >= 0)) AND ("low_stock" IS NULL OR (typeof("low_stock") = 'integer' AND "low_stock" >= 0)) AND ("review_count" IS NULL OR (typeof("review_count") = 'integer' AND "review_count" >= 0))),
	CONSTRAINT "products_rating" CHECK("rating" BETWEEN 0 AND 5)
);
--> statement-breakpoint
INSERT INTO `__new_products`("id", "slug", "name", "description", "ingredients", "directions", "sku", "brand", "gender", "category_id", "collections", "options", "pictures", "price", "stock_item_id", "nafdac_number", "rating", "review_count", "buyer_rating", "buyer_review_count", "meta_title", "meta_description", "meta_keywords", "draft", "archived_at", "created_at", "units_sold", "from_price", "from_original_price", "price_varies", "retag_at") SELECT "id", "slug", "name", "description", "ingredients", "directions", "sku", "brand", "gender", "category_id", "collections", "options", "pictures", "price", "stock_item_id", "nafdac_number", "rating", "review_count", "buyer_rating", "buyer_review_count", "meta_title", "meta_description", "meta_keywords", "draft", "archived_at", "created_at", "units_sold", "from_price", "from_original_price", "price_varies", "retag_at" FROM `products`;--> statement-breakpoint
DROP TABLE `products`;--> statement-breakpoint
ALTER TABLE `__new_products` RENAME TO `products`;--> statement-breakpoint
CREATE UNIQUE INDEX `products_slug_unique` ON `products` (`slug`);--> statement-breakpoint
CREATE INDEX `products_by_category` ON `products` (`category_id`);--> statement-breakpoint
CREATE INDEX `products_to_retag` ON `products` (`retag_at`) WHERE retag_at IS NOT NULL;--> statement-breakpoint
CREATE INDEX `shelf_by_age` ON `products` (`created_at`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `shelf_by_price` ON `products` (`from_price`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `shelf_by_sales` ON `products` (`units_sold`,`stars`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_age` ON `products` (`category_id`,`created_at`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_price` ON `products` (`category_id`,`from_price`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_sales` ON `products` (`category_id`,`units_sold`,`stars`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE TABLE `__new_variants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`choice` text NOT NULL,
	`position` integer DEFAULT 0 NOT NULL,
	`sku` text,
	`price` integer,
	`cost` integer,
	`barcode` text,
	`picture_key` text,
	`former_choice` text,
	`stock_item_id` integer NOT NULL,
	`archived` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "variants_whole" CHECK(("price" IS NULL OR (typeof("price") = 'integer' AND "price" >= 0)) AND ("cost" IS NULL OR (typeof("cost") = 'integer' AND "cost" >= 0)))
);
--> statement-breakpoint
INSERT INTO `__new_variants`("id", "product_id", "choice", "position", "sku", "price", "cost", "stock_item_id", "archived") SELECT "id", "product_id", "choice", "position", "sku", "price", "cost", "stock_item_id", "archived" FROM `variants`;--> statement-breakpoint
DROP TABLE `variants`;--> statement-breakpoint
ALTER TABLE `__new_variants` RENAME TO `variants`;--> statement-breakpoint
CREATE UNIQUE INDEX `variants_one_per_choice` ON `variants` (`product_id`,`choice`) WHERE archived = 0;--> statement-breakpoint
CREATE INDEX `variants_by_product` ON `variants` (`product_id`,`position`);--> statement-breakpoint
CREATE INDEX `variants_by_barcode` ON `variants` (`barcode`) WHERE barcode IS NOT NULL;--> statement-breakpoint
CREATE INDEX `variants_by_stock_item` ON `variants` (`stock_item_id`);--> statement-breakpoint
ALTER TABLE `imports` ADD `keeps_stock` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `repricings` ADD `ends_at` integer;--> statement-breakpoint
UPDATE repricings SET ends_at = changes ->> '$[0].dates.after.saleEndsAt';
