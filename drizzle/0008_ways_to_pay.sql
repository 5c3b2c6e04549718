CREATE TABLE `riders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`phone` text,
	`retired` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE `orders` ADD `channel` text DEFAULT 'web' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `link_token` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `zone_id` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `fee_pending` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `pay_by` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `claimed_at` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `claimed_by` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `network` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `rider_id` integer REFERENCES riders(id);--> statement-breakpoint
CREATE UNIQUE INDEX `orders_by_link` ON `orders` (`link_token`) WHERE link_token <> '';--> statement-breakpoint
CREATE INDEX `orders_claimed` ON `orders` (`claimed_at`) WHERE claimed_at IS NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_owing` ON `orders` (`placed_at`) WHERE paid < total AND status <> 'checkout' AND status <> 'cancelled';--> statement-breakpoint
ALTER TABLE `payments` ADD `bank_reference` text;--> statement-breakpoint
ALTER TABLE `payments` ADD `rider_id` integer REFERENCES riders(id);--> statement-breakpoint
ALTER TABLE `payments` ADD `handed_over_at` integer;--> statement-breakpoint
ALTER TABLE `payments` ADD `actor_id` integer REFERENCES users(id);--> statement-breakpoint
CREATE UNIQUE INDEX `payments_bankReference_unique` ON `payments` (`bank_reference`);--> statement-breakpoint
CREATE INDEX `payments_with_riders` ON `payments` (`rider_id`) WHERE rider_id IS NOT NULL AND handed_over_at IS NULL;--> statement-breakpoint
ALTER TABLE `refunds` ADD `by_hand` integer DEFAULT false NOT NULL;
--> statement-breakpoint
UPDATE orders SET link_token = lower(hex(randomblob(24)));
