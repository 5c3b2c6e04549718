CREATE TABLE `bank_credits` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`day` integer NOT NULL,
	`minute` integer,
	`amount` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`sender` text NOT NULL,
	`narration` text NOT NULL,
	`reference` text,
	`looks_like` text,
	`may_repeat` integer DEFAULT false NOT NULL,
	`is_reversed` integer DEFAULT false NOT NULL,
	`is_set_aside` integer DEFAULT false NOT NULL,
	`payment_id` integer,
	`was_by_hand` integer DEFAULT false NOT NULL,
	`undone_order_id` text,
	FOREIGN KEY (`payment_id`) REFERENCES `payments`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "bank_credits_whole" CHECK(("bank_credits"."amount" IS NULL OR (typeof("bank_credits"."amount") = 'integer' AND "bank_credits"."amount" >= 1)))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `bank_credits_paymentId_unique` ON `bank_credits` (`payment_id`);--> statement-breakpoint
CREATE INDEX `bank_credits_by_day` ON `bank_credits` (`day`,`amount`);--> statement-breakpoint
CREATE INDEX `bank_credits_by_amount` ON `bank_credits` (`amount`,`day`);--> statement-breakpoint
CREATE INDEX `bank_credits_reversed` ON `bank_credits` (`payment_id`) WHERE is_reversed = 1;--> statement-breakpoint
CREATE TABLE `bank_reversals` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`day` integer NOT NULL,
	`minute` integer,
	`amount` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`credit_id` integer,
	FOREIGN KEY (`credit_id`) REFERENCES `bank_credits`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `bank_reversals_creditId_unique` ON `bank_reversals` (`credit_id`);--> statement-breakpoint
CREATE INDEX `bank_reversals_by_amount` ON `bank_reversals` (`amount`,`day`);--> statement-breakpoint
CREATE INDEX `payments_by_transfer` ON `payments` (`received_at`,`received`,`order_id`) WHERE method = 'transfer' AND status = 'paid';