CREATE TABLE `contacts` (
	`customer_id` integer NOT NULL,
	`kind` text NOT NULL,
	`value` text NOT NULL,
	`is_unchecked` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`customer_id`, `kind`, `value`),
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `contacts_by_value` ON `contacts` (`value`);--> statement-breakpoint
CREATE TABLE `customers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`plain_name` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`tags` text DEFAULT '[]' NOT NULL,
	`consent_at` integer,
	`discount_percent` real,
	`days_to_pay` integer,
	`user_id` integer,
	`order_count` integer DEFAULT 0 NOT NULL,
	`spend` integer DEFAULT 0 NOT NULL,
	`owing` integer DEFAULT 0 NOT NULL,
	`last_order_at` integer,
	`refused_parcels` integer DEFAULT 0 NOT NULL,
	`store_credit` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "customers_credit" CHECK("customers"."store_credit" >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `customers_userId_unique` ON `customers` (`user_id`);--> statement-breakpoint
CREATE INDEX `customers_by_last_order` ON `customers` (`last_order_at`);--> statement-breakpoint
CREATE TABLE `store_credit` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer,
	`change` integer NOT NULL,
	`reason` text NOT NULL,
	`order_id` text,
	`actor_id` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `store_credit_by_customer` ON `store_credit` (`customer_id`);--> statement-breakpoint
ALTER TABLE `users` ADD `discount_limit` real DEFAULT 100 NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `gets_order_mail` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `customer_id` integer REFERENCES customers(id);--> statement-breakpoint
ALTER TABLE `orders` ADD `handle` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `due_at` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `was_refused` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_by_customer` ON `orders` (`customer_id`,`placed_at`,`status`);--> statement-breakpoint
ALTER TABLE `refunds` ADD `as_credit` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `payments_by_time` ON `payments` (`received_at`);--> statement-breakpoint
-- Staff keep what every one of them could do until now.
UPDATE `users` SET `grants` = json_insert(`grants`, '$[#]', 'count-stock', '$[#]', 'give-discounts')
WHERE `role` = 'staff';--> statement-breakpoint
UPDATE `orders` SET `was_refused` = true
WHERE `id` IN (SELECT `order_id` FROM `order_events` WHERE `message` = 'The buyer refused the parcel');
