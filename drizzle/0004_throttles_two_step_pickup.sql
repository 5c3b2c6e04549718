CREATE TABLE `throttles` (
	`key` text PRIMARY KEY NOT NULL,
	`tries` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `throttles_by_expiry` ON `throttles` (`expires_at`);--> statement-breakpoint
ALTER TABLE `users` ADD `two_step_secret` text;--> statement-breakpoint
ALTER TABLE `users` ADD `two_step_period` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `pickup` integer DEFAULT false NOT NULL;