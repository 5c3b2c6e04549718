CREATE TABLE `batch_counts` (
	`stock_item_id` integer NOT NULL,
	`batch_id` integer NOT NULL,
	`on_hand` integer DEFAULT 0 NOT NULL,
	`cost` integer,
	PRIMARY KEY(`stock_item_id`, `batch_id`),
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`batch_id`) REFERENCES `batches`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "batch_counts_whole" CHECK(("batch_counts"."on_hand" IS NULL OR (typeof("batch_counts"."on_hand") = 'integer' AND "batch_counts"."on_hand" >= 0)) AND ("batch_counts"."cost" IS NULL OR (typeof("batch_counts"."cost") = 'integer' AND "batch_counts"."cost" >= 0)))
);
--> statement-breakpoint
CREATE INDEX `batch_counts_by_batch` ON `batch_counts` (`batch_id`);--> statement-breakpoint
CREATE TABLE `batches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`number` text NOT NULL,
	`expires_at` integer NOT NULL,
	`recalled_at` integer,
	`notice` text DEFAULT '' NOT NULL,
	`notice_sent_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `batches_by_expiry` ON `batches` (`expires_at`);--> statement-breakpoint
CREATE INDEX `batches_by_recall` ON `batches` (`recalled_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `batches_one_per_number` ON `batches` (`number`,`product_id`);--> statement-breakpoint
CREATE TABLE `reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`user_id` integer,
	`author` text NOT NULL,
	`rating` integer NOT NULL,
	`body` text DEFAULT '' NOT NULL,
	`skin_colour` text,
	`reply` text DEFAULT '' NOT NULL,
	`hidden` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "reviews_rating" CHECK("reviews"."rating" IN (1, 2, 3, 4, 5))
);
--> statement-breakpoint
CREATE INDEX `reviews_by_product` ON `reviews` (`product_id`,`hidden`,`skin_colour`,`rating`);--> statement-breakpoint
CREATE UNIQUE INDEX `reviews_one_per_buyer` ON `reviews` (`user_id`,`product_id`);--> statement-breakpoint
CREATE TABLE `stock_alerts` (
	`email` text NOT NULL,
	`variant_id` integer NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`email`, `variant_id`),
	FOREIGN KEY (`variant_id`) REFERENCES `variants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
DROP INDEX `shelf_by_sales`;--> statement-breakpoint
DROP INDEX `category_by_sales`;--> statement-breakpoint
ALTER TABLE `products` ADD `nafdac_number` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `products` ADD `buyer_rating` real;--> statement-breakpoint
ALTER TABLE `products` ADD `buyer_review_count` integer;--> statement-breakpoint
ALTER TABLE `products` ADD `stars` real GENERATED ALWAYS AS (coalesce(buyer_rating, rating)) VIRTUAL;--> statement-breakpoint
CREATE INDEX `shelf_by_sales` ON `products` (`units_sold`,`stars`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_sales` ON `products` (`category_id`,`units_sold`,`stars`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
ALTER TABLE `stock_movements` ADD `batch_id` integer;--> statement-breakpoint
ALTER TABLE `stock_movements` ADD `order_line_id` integer;--> statement-breakpoint
CREATE INDEX `stock_movements_by_batch` ON `stock_movements` (`batch_id`) WHERE batch_id IS NOT NULL;--> statement-breakpoint
CREATE TRIGGER stock_movements_batch_count AFTER INSERT ON stock_movements
WHEN NEW.batch_id IS NOT NULL
BEGIN
  INSERT OR IGNORE INTO batch_counts (stock_item_id, batch_id) VALUES (NEW.stock_item_id, NEW.batch_id);
  UPDATE batch_counts SET on_hand = on_hand + NEW.change
  WHERE stock_item_id = NEW.stock_item_id AND batch_id = NEW.batch_id;
END;
--> statement-breakpoint
CREATE TRIGGER shopfront_batches_insert AFTER INSERT ON batches BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_batches_update AFTER UPDATE ON batches BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_batches_delete AFTER DELETE ON batches BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_reviews_insert AFTER INSERT ON reviews BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_reviews_update AFTER UPDATE ON reviews BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_reviews_delete AFTER DELETE ON reviews BEGIN UPDATE shopfront SET version = version + 1; END;
