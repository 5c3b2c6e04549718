CREATE TABLE `import_images` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`import_id` integer NOT NULL,
	`product_id` integer NOT NULL,
	`line` integer NOT NULL,
	`url` text NOT NULL,
	`alt` text NOT NULL,
	`state` text NOT NULL,
	`problem` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `import_images_by_state` ON `import_images` (`state`);--> statement-breakpoint
CREATE INDEX `import_images_by_import` ON `import_images` (`import_id`,`state`);--> statement-breakpoint
CREATE UNIQUE INDEX `import_images_once` ON `import_images` (`product_id`,`url`);--> statement-breakpoint
CREATE TABLE `imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`file_name` text NOT NULL,
	`digest` text NOT NULL,
	`state` text NOT NULL,
	`mapping` text,
	`opening_stock` integer DEFAULT 0 NOT NULL,
	`with_images` integer DEFAULT false NOT NULL,
	`ledger_mark` integer NOT NULL,
	`done` integer DEFAULT 0 NOT NULL,
	`total` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`report` text
);
--> statement-breakpoint
CREATE TABLE `price_changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`variant_id` integer,
	`old_price` integer,
	`old_sale_price` integer,
	`price` integer,
	`sale_price` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`variant_id`) REFERENCES `variants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `price_changes_by_product` ON `price_changes` (`product_id`);--> statement-breakpoint
CREATE TABLE `repricings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`summary` text NOT NULL,
	`product_count` integer NOT NULL,
	`created_at` integer NOT NULL,
	`undone_at` integer,
	`changes` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `products` ADD `sale_starts_at` integer;--> statement-breakpoint
ALTER TABLE `products` ADD `sale_ends_at` integer;--> statement-breakpoint
ALTER TABLE `products` ADD `retag_at` integer;--> statement-breakpoint
CREATE INDEX `products_to_retag` ON `products` (`retag_at`) WHERE retag_at IS NOT NULL;--> statement-breakpoint
CREATE INDEX `products_by_sale_end` ON `products` (`sale_ends_at`) WHERE sale_ends_at IS NOT NULL;--> statement-breakpoint
CREATE TRIGGER product_price_history AFTER UPDATE OF price, sale_price ON products
WHEN old.price IS NOT new.price OR old.sale_price IS NOT new.sale_price
BEGIN
  INSERT INTO price_changes (product_id, old_price, old_sale_price, price, sale_price, created_at)
  VALUES (new.id, old.price, old.sale_price, new.price, new.sale_price, unixepoch() * 1000);
END;
--> statement-breakpoint
CREATE TRIGGER variant_price_history AFTER UPDATE OF price, sale_price ON variants
WHEN old.price IS NOT new.price OR old.sale_price IS NOT new.sale_price
BEGIN
  INSERT INTO price_changes (product_id, variant_id, old_price, old_sale_price, price, sale_price, created_at)
  VALUES (new.product_id, new.id, old.price, old.sale_price, new.price, new.sale_price, unixepoch() * 1000);
END;
