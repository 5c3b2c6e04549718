CREATE TABLE `subscribers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`email` text NOT NULL,
	`unsubscribe_token` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_email_unique` ON `subscribers` (`email`);--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_unsubscribeToken_unique` ON `subscribers` (`unsubscribe_token`);--> statement-breakpoint
CREATE TABLE `tokens` (
	`hash` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`user_id` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `tokens_by_user` ON `tokens` (`user_id`);--> statement-breakpoint
CREATE TABLE `users` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`password_hash` text NOT NULL,
	`role` text DEFAULT 'customer' NOT NULL,
	`created_at` integer NOT NULL,
	`deleted_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE TABLE `cart_lines` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`cart_id` integer NOT NULL,
	`variant_id` integer NOT NULL,
	`quantity` integer NOT NULL,
	FOREIGN KEY (`cart_id`) REFERENCES `carts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`variant_id`) REFERENCES `variants`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "cart_lines_whole" CHECK(("cart_lines"."quantity" IS NULL OR (typeof("cart_lines"."quantity") = 'integer' AND "cart_lines"."quantity" >= 1)))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `cart_lines_one_per_variant` ON `cart_lines` (`cart_id`,`variant_id`);--> statement-breakpoint
CREATE TABLE `carts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer,
	`guest_id` text,
	`touched_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "carts_one_owner" CHECK(("carts"."user_id" IS NULL) <> ("carts"."guest_id" IS NULL))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `carts_userId_unique` ON `carts` (`user_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `carts_guestId_unique` ON `carts` (`guest_id`);--> statement-breakpoint
CREATE TABLE `wishlist_items` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`cart_id` integer NOT NULL,
	`product_id` integer NOT NULL,
	FOREIGN KEY (`cart_id`) REFERENCES `carts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `wishlist_items_one_per_product` ON `wishlist_items` (`cart_id`,`product_id`);--> statement-breakpoint
CREATE TABLE `categories` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`slug` text NOT NULL,
	`name` text NOT NULL,
	`position` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `categories_slug_unique` ON `categories` (`slug`);--> statement-breakpoint
CREATE TABLE `media` (
	`key` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`width` integer DEFAULT 0 NOT NULL,
	`height` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `product_facets` (
	`facet` text NOT NULL,
	`slug` text NOT NULL,
	`product_id` integer NOT NULL,
	`label` text NOT NULL,
	PRIMARY KEY(`facet`, `slug`, `product_id`),
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `product_facets_by_product` ON `product_facets` (`product_id`);--> statement-breakpoint
CREATE TABLE `products` (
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
	`sale_price` integer,
	`stock_item_id` integer NOT NULL,
	`rating` real DEFAULT 0 NOT NULL,
	`review_count` integer DEFAULT 0 NOT NULL,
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
	FOREIGN KEY (`category_id`) REFERENCES `categories`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "products_whole" CHECK(("products"."price" IS NULL OR (typeof("products"."price") = 'integer' AND "products"."price" >= 0)) AND ("products"."sale_price" IS NULL OR (typeof("products"."sale_price") = 'integer' AND "products"."sale_price" >= 0)) AND ("products"."review_count" IS NULL OR (typeof("products"."review_count") = 'integer' AND "products"."review_count" >= 0))),
	CONSTRAINT "products_sale_is_lower" CHECK("products"."sale_price" < "products"."price"),
	CONSTRAINT "products_rating" CHECK("products"."rating" BETWEEN 0 AND 5)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `products_slug_unique` ON `products` (`slug`);--> statement-breakpoint
CREATE INDEX `products_by_category` ON `products` (`category_id`);--> statement-breakpoint
CREATE TABLE `variants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`choice` text NOT NULL,
	`position` integer DEFAULT 0 NOT NULL,
	`sku` text,
	`price` integer,
	`sale_price` integer,
	`cost` integer,
	`stock_item_id` integer NOT NULL,
	`archived` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "variants_whole" CHECK(("variants"."price" IS NULL OR (typeof("variants"."price") = 'integer' AND "variants"."price" >= 0)) AND ("variants"."sale_price" IS NULL OR (typeof("variants"."sale_price") = 'integer' AND "variants"."sale_price" >= 0)) AND ("variants"."cost" IS NULL OR (typeof("variants"."cost") = 'integer' AND "variants"."cost" >= 0))),
	CONSTRAINT "variants_sale_is_lower" CHECK("variants"."sale_price" < coalesce("variants"."price", 0))
);
--> statement-breakpoint
CREATE INDEX `variants_by_stock_item` ON `variants` (`stock_item_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `variants_one_per_choice` ON `variants` (`product_id`,`choice`);--> statement-breakpoint
CREATE TABLE `order_events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`order_id` text NOT NULL,
	`message` text NOT NULL,
	`actor_id` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `order_events_by_order` ON `order_events` (`order_id`);--> statement-breakpoint
CREATE TABLE `order_lines` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`order_id` text NOT NULL,
	`product_id` integer NOT NULL,
	`variant_id` integer NOT NULL,
	`name` text NOT NULL,
	`choice` text NOT NULL,
	`sku` text NOT NULL,
	`picture` text,
	`price` integer NOT NULL,
	`cost` integer,
	`quantity` integer NOT NULL,
	`discount_share` integer NOT NULL,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`variant_id`) REFERENCES `variants`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "order_lines_whole" CHECK(("order_lines"."price" IS NULL OR (typeof("order_lines"."price") = 'integer' AND "order_lines"."price" >= 0)) AND ("order_lines"."cost" IS NULL OR (typeof("order_lines"."cost") = 'integer' AND "order_lines"."cost" >= 0)) AND ("order_lines"."discount_share" IS NULL OR (typeof("order_lines"."discount_share") = 'integer' AND "order_lines"."discount_share" >= 0))),
	CONSTRAINT "order_lines_quantity" CHECK(("order_lines"."quantity" IS NULL OR (typeof("order_lines"."quantity") = 'integer' AND "order_lines"."quantity" >= 1)))
);
--> statement-breakpoint
CREATE INDEX `order_lines_by_order` ON `order_lines` (`order_id`);--> statement-breakpoint
CREATE TABLE `orders` (
	`id` text PRIMARY KEY NOT NULL,
	`number` text NOT NULL,
	`status` text DEFAULT 'checkout' NOT NULL,
	`user_id` integer,
	`cart_id` integer,
	`customer_name` text NOT NULL,
	`email` text,
	`phone` text,
	`address` text,
	`subtotal` integer NOT NULL,
	`discount` integer NOT NULL,
	`discount_id` integer,
	`discount_label` text,
	`delivery_fee` integer NOT NULL,
	`shipping_method` text NOT NULL,
	`delivery_days` integer NOT NULL,
	`total` integer NOT NULL,
	`payment_method` text NOT NULL,
	`fingerprint` text,
	`hold_expires_at` integer NOT NULL,
	`courier` text DEFAULT '' NOT NULL,
	`tracking_number` text DEFAULT '' NOT NULL,
	`created_at` integer NOT NULL,
	`placed_at` integer,
	`shipped_at` integer,
	`delivered_at` integer,
	`cancelled_at` integer,
	`hidden` integer DEFAULT false NOT NULL,
	`archived` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`discount_id`) REFERENCES `discounts`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "orders_whole" CHECK(("orders"."subtotal" IS NULL OR (typeof("orders"."subtotal") = 'integer' AND "orders"."subtotal" >= 0)) AND ("orders"."discount" IS NULL OR (typeof("orders"."discount") = 'integer' AND "orders"."discount" >= 0)) AND ("orders"."delivery_fee" IS NULL OR (typeof("orders"."delivery_fee") = 'integer' AND "orders"."delivery_fee" >= 0)) AND ("orders"."total" IS NULL OR (typeof("orders"."total") = 'integer' AND "orders"."total" >= 0))),
	CONSTRAINT "orders_add_up" CHECK("orders"."total" = "orders"."subtotal" - "orders"."discount" + "orders"."delivery_fee"),
	CONSTRAINT "orders_placed" CHECK(("orders"."status" = 'checkout') = ("orders"."placed_at" IS NULL))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `orders_number_unique` ON `orders` (`number`);--> statement-breakpoint
CREATE INDEX `orders_by_date` ON `orders` (`placed_at`);--> statement-breakpoint
CREATE INDEX `orders_by_user` ON `orders` (`user_id`,`placed_at`);--> statement-breakpoint
CREATE INDEX `orders_by_cart` ON `orders` (`cart_id`,`hold_expires_at`);--> statement-breakpoint
CREATE INDEX `orders_by_status` ON `orders` (`status`,`placed_at`);--> statement-breakpoint
CREATE INDEX `orders_by_discount` ON `orders` (`discount_id`);--> statement-breakpoint
CREATE TABLE `payments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`order_id` text,
	`method` text NOT NULL,
	`reference` text NOT NULL,
	`status` text NOT NULL,
	`problem` text,
	`amount` integer NOT NULL,
	`received` integer DEFAULT 0 NOT NULL,
	`fee` integer DEFAULT 0 NOT NULL,
	`transaction_id` text,
	`created_at` integer NOT NULL,
	`received_at` integer,
	`resolved_at` integer,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "payments_whole" CHECK(("payments"."amount" IS NULL OR (typeof("payments"."amount") = 'integer' AND "payments"."amount" >= 0)) AND ("payments"."received" IS NULL OR (typeof("payments"."received") = 'integer' AND "payments"."received" >= 0)) AND ("payments"."fee" IS NULL OR (typeof("payments"."fee") = 'integer' AND "payments"."fee" >= 0)))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `payments_reference_unique` ON `payments` (`reference`);--> statement-breakpoint
CREATE INDEX `payments_by_order` ON `payments` (`order_id`);--> statement-breakpoint
CREATE INDEX `payments_by_status` ON `payments` (`status`);--> statement-breakpoint
CREATE TABLE `refund_lines` (
	`refund_id` integer NOT NULL,
	`order_line_id` integer NOT NULL,
	`quantity` integer NOT NULL,
	`amount` integer NOT NULL,
	PRIMARY KEY(`refund_id`, `order_line_id`),
	FOREIGN KEY (`refund_id`) REFERENCES `refunds`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`order_line_id`) REFERENCES `order_lines`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "refund_lines_whole" CHECK(("refund_lines"."quantity" IS NULL OR (typeof("refund_lines"."quantity") = 'integer' AND "refund_lines"."quantity" >= 0)) AND ("refund_lines"."amount" IS NULL OR (typeof("refund_lines"."amount") = 'integer' AND "refund_lines"."amount" >= 0)))
);
--> statement-breakpoint
CREATE TABLE `refunds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`payment_id` integer NOT NULL,
	`reference` text NOT NULL,
	`status` text NOT NULL,
	`amount` integer NOT NULL,
	`reason` text DEFAULT '' NOT NULL,
	`paystack_id` text,
	`actor_id` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`payment_id`) REFERENCES `payments`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "refunds_whole" CHECK(("refunds"."amount" IS NULL OR (typeof("refunds"."amount") = 'integer' AND "refunds"."amount" >= 1)))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `refunds_reference_unique` ON `refunds` (`reference`);--> statement-breakpoint
CREATE INDEX `refunds_by_payment` ON `refunds` (`payment_id`);--> statement-breakpoint
CREATE TABLE `discounts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text,
	`percent` real,
	`amount` integer,
	`minimum` integer DEFAULT 0 NOT NULL,
	`starts_at` integer,
	`ends_at` integer,
	`total_limit` integer,
	`customer_limit` integer,
	`active` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	CONSTRAINT "discounts_whole" CHECK(("discounts"."amount" IS NULL OR (typeof("discounts"."amount") = 'integer' AND "discounts"."amount" >= 0)) AND ("discounts"."minimum" IS NULL OR (typeof("discounts"."minimum") = 'integer' AND "discounts"."minimum" >= 0)) AND ("discounts"."total_limit" IS NULL OR (typeof("discounts"."total_limit") = 'integer' AND "discounts"."total_limit" >= 0)) AND ("discounts"."customer_limit" IS NULL OR (typeof("discounts"."customer_limit") = 'integer' AND "discounts"."customer_limit" >= 0))),
	CONSTRAINT "discounts_one_kind" CHECK(("discounts"."percent" IS NULL) <> ("discounts"."amount" IS NULL)),
	CONSTRAINT "discounts_percent" CHECK("discounts"."percent" BETWEEN 0 AND 100)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `discounts_code_unique` ON `discounts` (`code`);--> statement-breakpoint
CREATE TABLE `zones` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`states` text DEFAULT '[]' NOT NULL,
	`areas` text DEFAULT '[]' NOT NULL,
	`fee` integer DEFAULT 0 NOT NULL,
	`free_above` integer,
	`days` integer NOT NULL,
	`pickup` integer DEFAULT false NOT NULL,
	`is_default` integer DEFAULT false NOT NULL,
	CONSTRAINT "zones_whole" CHECK(("zones"."fee" IS NULL OR (typeof("zones"."fee") = 'integer' AND "zones"."fee" >= 0)) AND ("zones"."free_above" IS NULL OR (typeof("zones"."free_above") = 'integer' AND "zones"."free_above" >= 0)) AND ("zones"."days" IS NULL OR (typeof("zones"."days") = 'integer' AND "zones"."days" >= 0)))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `zones_one_default` ON `zones` (`is_default`) WHERE "zones"."is_default";--> statement-breakpoint
CREATE TABLE `stock_holds` (
	`order_id` text NOT NULL,
	`stock_item_id` integer NOT NULL,
	`cart_id` integer NOT NULL,
	`quantity` integer NOT NULL,
	`expires_at` integer NOT NULL,
	PRIMARY KEY(`order_id`, `stock_item_id`),
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "stock_holds_whole" CHECK(("stock_holds"."quantity" IS NULL OR (typeof("stock_holds"."quantity") = 'integer' AND "stock_holds"."quantity" >= 1)))
);
--> statement-breakpoint
CREATE INDEX `stock_holds_by_item` ON `stock_holds` (`stock_item_id`,`expires_at`);--> statement-breakpoint
CREATE INDEX `stock_holds_by_cart` ON `stock_holds` (`cart_id`);--> statement-breakpoint
CREATE TABLE `stock_items` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`on_hand` integer DEFAULT 0 NOT NULL,
	CONSTRAINT "stock_never_negative" CHECK(("stock_items"."on_hand" IS NULL OR (typeof("stock_items"."on_hand") = 'integer' AND "stock_items"."on_hand" >= 0)))
);
--> statement-breakpoint
CREATE TABLE `stock_movements` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`stock_item_id` integer NOT NULL,
	`change` integer NOT NULL,
	`reason` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`order_id` text,
	`actor_id` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`stock_item_id`) REFERENCES `stock_items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "stock_movements_whole" CHECK(typeof("stock_movements"."change") = 'integer' AND "stock_movements"."change" <> 0)
);
--> statement-breakpoint
CREATE INDEX `stock_movements_by_item` ON `stock_movements` (`stock_item_id`);--> statement-breakpoint
CREATE INDEX `stock_movements_by_order` ON `stock_movements` (`order_id`);--> statement-breakpoint
CREATE TABLE `installation` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`payload` text NOT NULL,
	`key` text,
	`run_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`last_error` text,
	`created_at` integer NOT NULL,
	`failed_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_key_unique` ON `jobs` (`key`);--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`failed_at`,`run_at`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`recipient` text NOT NULL,
	`letter` text NOT NULL,
	`created_at` integer NOT NULL,
	`sent_at` integer,
	`last_error` text
);
--> statement-breakpoint
CREATE TABLE `settings` (
	`section` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
