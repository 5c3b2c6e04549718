CREATE TABLE `disputes` (
	`id` text PRIMARY KEY NOT NULL,
	`payment_id` integer NOT NULL,
	`status` text NOT NULL,
	`amount` integer NOT NULL,
	`due_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`payment_id`) REFERENCES `payments`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "disputes_whole" CHECK(("disputes"."amount" IS NULL OR (typeof("disputes"."amount") = 'integer' AND "disputes"."amount" >= 0)))
);
--> statement-breakpoint
CREATE INDEX `disputes_by_payment` ON `disputes` (`payment_id`);--> statement-breakpoint
ALTER TABLE `order_lines` ADD `restocked` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `paid` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `refunded` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_overview` ON `orders` (`archived`,`placed_at`,`status`,`total`,`paid`,`refunded`,`id`,`number`,`customer_name`,`email`,`phone`);--> statement-breakpoint
ALTER TABLE `payments` ADD `resolution` text;--> statement-breakpoint
ALTER TABLE `refunds` ADD `restock` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `refunds` ADD `dismissed` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `refunds_by_status` ON `refunds` (`status`);
--> statement-breakpoint
-- The plus signs keep SQLite from reading every paid row through the index on status.
CREATE TRIGGER orders_paid_after_insert AFTER INSERT ON payments BEGIN
  UPDATE orders SET paid = coalesce((SELECT sum(received) FROM payments WHERE order_id = orders.id AND +status = 'paid'), 0)
  WHERE id = NEW.order_id;
END;
--> statement-breakpoint
CREATE TRIGGER orders_paid_after_update AFTER UPDATE OF order_id, status, received ON payments BEGIN
  UPDATE orders SET paid = coalesce((SELECT sum(received) FROM payments WHERE order_id = orders.id AND +status = 'paid'), 0)
  WHERE id IN (OLD.order_id, NEW.order_id);
END;
--> statement-breakpoint
CREATE TRIGGER orders_refunded_after_insert AFTER INSERT ON refunds BEGIN
  UPDATE orders SET refunded = coalesce((
    SELECT sum(refunds.amount) FROM payments CROSS JOIN refunds ON refunds.payment_id = payments.id
    WHERE payments.order_id = orders.id AND +payments.status = 'paid' AND +refunds.status <> 'failed'
  ), 0)
  WHERE id = (SELECT order_id FROM payments WHERE id = NEW.payment_id);
END;
--> statement-breakpoint
CREATE TRIGGER orders_refunded_after_update AFTER UPDATE OF amount, status ON refunds BEGIN
  UPDATE orders SET refunded = coalesce((
    SELECT sum(refunds.amount) FROM payments CROSS JOIN refunds ON refunds.payment_id = payments.id
    WHERE payments.order_id = orders.id AND +payments.status = 'paid' AND +refunds.status <> 'failed'
  ), 0)
  WHERE id = (SELECT order_id FROM payments WHERE id = NEW.payment_id);
END;
--> statement-breakpoint
UPDATE orders SET paid = coalesce((SELECT sum(received) FROM payments WHERE order_id = orders.id AND +status = 'paid'), 0);
