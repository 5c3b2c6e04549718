DROP INDEX `jobs_due`;--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`failed_at`,`kind`,`run_at`);--> statement-breakpoint
ALTER TABLE `users` ADD `network` text;--> statement-breakpoint
CREATE INDEX `users_by_network` ON `users` (`network`,`created_at`) WHERE network IS NOT NULL;--> statement-breakpoint
ALTER TABLE `media` ADD `unused_since` integer;--> statement-breakpoint
ALTER TABLE `payments` ADD `refusal` text;--> statement-breakpoint
ALTER TABLE `payments` ADD `payer` text;--> statement-breakpoint
CREATE INDEX `orders_unplaced` ON `orders` (`created_at`,`network`,`cart_id`) WHERE status = 'checkout';--> statement-breakpoint
UPDATE installation SET name = 'trouble:backup-failed' WHERE name = 'backup-problem';--> statement-breakpoint
UPDATE jobs SET kind = 'send-bulk-mail' WHERE kind = 'send-mail' AND payload ->> 'mailId' IN (
  SELECT id FROM outbox WHERE letter ->> 'kind' IN ('batch-recalled', 'back-in-stock')
);--> statement-breakpoint
-- A shop that is already selling keeps the limit that it had: three unpaid orders of 100 units.
INSERT INTO settings (section, value)
  SELECT 'payments', '{"mostUnpaidUnits":300}' FROM installation WHERE name = 'mode'
  ON CONFLICT (section) DO UPDATE SET value = json_set(value, '$.mostUnpaidUnits', 300);
