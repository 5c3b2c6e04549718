DROP INDEX `orders_by_discount`;--> statement-breakpoint
CREATE INDEX `orders_by_discount` ON `orders` (`discount_id`,`status`);