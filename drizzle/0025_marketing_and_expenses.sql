CREATE TABLE `expenses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`paid_on` integer NOT NULL,
	`counts_on` integer NOT NULL,
	`amount` integer NOT NULL,
	`kind` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`order_id` text,
	`parcel` integer,
	`form_id` text,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "expenses_whole" CHECK(("expenses"."amount" IS NULL OR (typeof("expenses"."amount") = 'integer' AND "expenses"."amount" >= 1)))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `expenses_formId_unique` ON `expenses` (`form_id`);--> statement-breakpoint
CREATE INDEX `expenses_by_payment` ON `expenses` (`paid_on`);--> statement-breakpoint
CREATE INDEX `expenses_by_day` ON `expenses` (`counts_on`,`kind`,`amount`);--> statement-breakpoint
CREATE UNIQUE INDEX `expenses_one_per_parcel` ON `expenses` (`order_id`,`parcel`);--> statement-breakpoint
CREATE TABLE `letter_chats` (
	`letter_id` integer NOT NULL,
	`customer_id` integer NOT NULL,
	`is_skipped` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`letter_id`, `customer_id`),
	FOREIGN KEY (`letter_id`) REFERENCES `letters`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `letter_chats_by_customer` ON `letter_chats` (`customer_id`);--> statement-breakpoint
CREATE TABLE `letter_mails` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`letter_id` integer NOT NULL,
	`subscriber_id` integer,
	`outcome` text DEFAULT 'waiting' NOT NULL,
	`tried_at` integer,
	`tries` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`letter_id`) REFERENCES `letters`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `letter_mails_by_letter` ON `letter_mails` (`letter_id`,`outcome`,`tried_at`);--> statement-breakpoint
CREATE INDEX `letter_mails_by_subscriber` ON `letter_mails` (`subscriber_id`);--> statement-breakpoint
CREATE INDEX `letter_mails_gone` ON `letter_mails` (`tried_at`) WHERE outcome <> 'waiting';--> statement-breakpoint
CREATE TABLE `letters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`subject` text NOT NULL,
	`body` text NOT NULL,
	`product_ids` text NOT NULL,
	`code` text,
	`audience` text NOT NULL,
	`form_id` text,
	`created_at` integer NOT NULL,
	`started_at` integer,
	`is_stopped` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `letters_formId_unique` ON `letters` (`form_id`);--> statement-breakpoint
CREATE TABLE `refill_reminders` (
	`line_id` integer PRIMARY KEY NOT NULL,
	`reminded_at` integer,
	`messaged_at` integer,
	FOREIGN KEY (`line_id`) REFERENCES `order_lines`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `__new_discounts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text,
	`name` text,
	`percent` real,
	`amount` integer,
	`buy_count` integer,
	`free_delivery` integer DEFAULT false NOT NULL,
	`scope` text,
	`first_order_only` integer DEFAULT false NOT NULL,
	`minimum` integer DEFAULT 0 NOT NULL,
	`starts_at` integer,
	`ends_at` integer,
	`total_limit` integer,
	`customer_limit` integer,
	`active` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	CONSTRAINT "discounts_whole" CHECK(("__new_discounts"."amount" IS NULL OR (typeof("__new_discounts"."amount") = 'integer' AND "__new_discounts"."amount" >= 0)) AND ("__new_discounts"."minimum" IS NULL OR (typeof("__new_discounts"."minimum") = 'integer' AND "__new_discounts"."minimum" >= 0)) AND ("__new_discounts"."total_limit" IS NULL OR (typeof("__new_discounts"."total_limit") = 'integer' AND "__new_discounts"."total_limit" >= 0)) AND ("__new_discounts"."customer_limit" IS NULL OR (typeof("__new_discounts"."customer_limit") = 'integer' AND "__new_discounts"."customer_limit" >= 0))),
	CONSTRAINT "discounts_one_kind" CHECK((percent IS NOT NULL) + (amount IS NOT NULL) + (buy_count IS NOT NULL)
        BETWEEN 1 - free_delivery AND 1),
	CONSTRAINT "discounts_percent" CHECK("__new_discounts"."percent" BETWEEN 0 AND 100)
);
--> statement-breakpoint
INSERT INTO `__new_discounts`("id", "code", "percent", "amount", "minimum", "starts_at", "ends_at", "total_limit", "customer_limit", "active", "created_at") SELECT "id", "code", "percent", "amount", "minimum", "starts_at", "ends_at", "total_limit", "customer_limit", "active", "created_at" FROM `discounts`;--> statement-breakpoint
DROP TABLE `discounts`;--> statement-breakpoint
ALTER TABLE `__new_discounts` RENAME TO `discounts`;--> statement-breakpoint
CREATE UNIQUE INDEX `discounts_code_unique` ON `discounts` (`code`);--> statement-breakpoint
ALTER TABLE `carts` ADD `link_code` text;--> statement-breakpoint
ALTER TABLE `products` ADD `lasts_days` integer;--> statement-breakpoint
ALTER TABLE `variants` ADD `lasts_days` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `promotion` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `source` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `reminded_at` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `messaged_at` integer;--> statement-breakpoint
ALTER TABLE `order_sales` ADD `source` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `order_sales` ADD `code` text DEFAULT '' NOT NULL;
