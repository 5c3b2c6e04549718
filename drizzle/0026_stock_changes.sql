CREATE TABLE `stock_changes` (
	`version` integer PRIMARY KEY NOT NULL,
	`product_id` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `stock_changes_productId_unique` ON `stock_changes` (`product_id`);