CREATE TABLE `past_orders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer NOT NULL,
	`number` text NOT NULL,
	`placed_at` integer NOT NULL,
	`is_cancelled` integer DEFAULT false NOT NULL,
	`total` integer NOT NULL,
	`spend` integer NOT NULL,
	`words` text NOT NULL,
	`lines` text NOT NULL,
	`address` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `past_orders_once` ON `past_orders` (`number`,`placed_at`);--> statement-breakpoint
CREATE INDEX `past_orders_by_customer` ON `past_orders` (`customer_id`,`placed_at`,`is_cancelled`);--> statement-breakpoint
CREATE INDEX `past_orders_words` ON `past_orders` (`is_cancelled`,`customer_id`,`words`);--> statement-breakpoint
CREATE TABLE `purchases` (
	`line_id` integer PRIMARY KEY NOT NULL,
	`product_id` integer NOT NULL,
	`customer_id` integer NOT NULL,
	FOREIGN KEY (`line_id`) REFERENCES `order_lines`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `purchases_by_product` ON `purchases` (`product_id`,`customer_id`);--> statement-breakpoint
DROP INDEX `orders_overview`;--> statement-breakpoint
CREATE INDEX `orders_overview` ON `orders` (`archived`,`placed_at`,`status`,`money_state`,`refund_due`,`id`,`number`,`customer_name`,`email`,`phone`,`handle`);--> statement-breakpoint
ALTER TABLE `customers` ADD `has_opted_out` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `customers` ADD `is_entered` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `customers` ADD `addresses` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
CREATE INDEX `order_lines_by_product` ON `order_lines` (`product_id`,`order_id`);