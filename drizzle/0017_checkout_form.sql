ALTER TABLE `carts` ADD `checkout_draft` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `customer_note` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `marketing_consent_at` integer;