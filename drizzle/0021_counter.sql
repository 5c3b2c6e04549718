CREATE TABLE `till_counts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`day` integer NOT NULL,
	`counted` integer NOT NULL,
	`float` integer NOT NULL,
	`difference` integer NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`actor_id` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "till_counts_whole" CHECK(("till_counts"."counted" IS NULL OR (typeof("till_counts"."counted") = 'integer' AND "till_counts"."counted" >= 0)) AND ("till_counts"."float" IS NULL OR (typeof("till_counts"."float") = 'integer' AND "till_counts"."float" >= 0)))
);
--> statement-breakpoint
CREATE INDEX `till_counts_by_day` ON `till_counts` (`day`);--> statement-breakpoint
ALTER TABLE `products` ADD `is_one_off` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `is_one_off` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `payments` ADD `change_given` integer;--> statement-breakpoint
CREATE INDEX `payments_handed_over` ON `payments` (`handed_over_at`) WHERE handed_over_at IS NOT NULL;--> statement-breakpoint
ALTER TABLE `refunds` ADD `from_till` integer;--> statement-breakpoint
CREATE INDEX `refunds_by_time` ON `refunds` (`created_at`);