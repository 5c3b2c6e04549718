CREATE INDEX `shelf_by_age` ON `products` (`created_at`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `shelf_by_price` ON `products` (`from_price`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `shelf_by_sales` ON `products` (`units_sold`,`rating`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_age` ON `products` (`category_id`,`created_at`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_price` ON `products` (`category_id`,`from_price`) WHERE draft = 0 AND archived_at IS NULL;--> statement-breakpoint
CREATE INDEX `category_by_sales` ON `products` (`category_id`,`units_sold`,`rating`) WHERE draft = 0 AND archived_at IS NULL;