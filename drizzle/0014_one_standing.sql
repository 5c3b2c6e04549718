CREATE TABLE `order_refunds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`order_id` text NOT NULL,
	`credit` text,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `shopfront` RENAME TO `storefront`;
--> statement-breakpoint
CREATE TABLE `credit_lines` (
	`credit_id` integer NOT NULL,
	`order_line_id` integer NOT NULL,
	`quantity` integer NOT NULL,
	`amount` integer NOT NULL,
	`restocked` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`credit_id`, `order_line_id`),
	FOREIGN KEY (`credit_id`) REFERENCES `credits`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`order_line_id`) REFERENCES `order_lines`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "credit_lines_whole" CHECK(("credit_lines"."quantity" IS NULL OR (typeof("credit_lines"."quantity") = 'integer' AND "credit_lines"."quantity" >= 0)) AND ("credit_lines"."amount" IS NULL OR (typeof("credit_lines"."amount") = 'integer' AND "credit_lines"."amount" >= 0)))
);
--> statement-breakpoint
CREATE INDEX `credit_lines_by_line` ON `credit_lines` (`order_line_id`);--> statement-breakpoint
CREATE TABLE `credits` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`order_id` text NOT NULL,
	`number` integer NOT NULL,
	`amount` integer NOT NULL,
	`extra` integer NOT NULL,
	`reason` text DEFAULT '' NOT NULL,
	`is_return` integer DEFAULT false NOT NULL,
	`replacement_fee` integer DEFAULT 0 NOT NULL,
	`actor_id` integer,
	`created_at` integer NOT NULL,
	`voided_at` integer,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `credits_number_unique` ON `credits` (`number`);--> statement-breakpoint
CREATE INDEX `credits_by_order` ON `credits` (`order_id`);--> statement-breakpoint
DROP INDEX `orders_owing`;--> statement-breakpoint
DROP INDEX `orders_overview`;--> statement-breakpoint
ALTER TABLE `orders` ADD `worth` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `kept` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `owing` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `refund_due` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `money_state` text DEFAULT 'unpaid' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `paid_by` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `to_pack` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `waits_for` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `agreed_percent` real;--> statement-breakpoint
ALTER TABLE `orders` ADD `claimed_amount` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `revision` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `revised_at` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `request_hash` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `idempotency_key` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `replaced_by` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `last_tap` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `told_shipped` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `may_have_left` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `was_delivered` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_to_pack` ON `orders` (`placed_at`) WHERE to_pack IS NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_owing` ON `orders` (`placed_at`) WHERE owing > 0 AND status <> 'checkout';--> statement-breakpoint
CREATE INDEX `orders_overview` ON `orders` (`archived`,`placed_at`,`status`,`money_state`,`refund_due`,`id`,`number`,`customer_name`,`email`,`phone`);--> statement-breakpoint
ALTER TABLE `users` ADD `grants` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `order_events` ADD `is_public` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `cancelled` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `returned` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `credited` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `parcel` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `credit_id` integer;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `sent_at` integer;--> statement-breakpoint
ALTER TABLE `payments` ADD `confirming_at` integer;--> statement-breakpoint
CREATE INDEX `payments_confirming` ON `payments` (`confirming_at`) WHERE confirming_at IS NOT NULL;--> statement-breakpoint
ALTER TABLE `refunds` ADD `order_refund_id` integer REFERENCES order_refunds(id);--> statement-breakpoint
-- Every item and amount that was refunded becomes a credit note. The shop then recalculates its orders.
UPDATE orders SET
  told_shipped = shipped_at IS NOT NULL AND status <> 'processing',
  was_delivered = EXISTS (
    SELECT 1 FROM order_events WHERE order_id = orders.id AND message = 'Marked as delivered'
  )
WHERE shipped_at IS NOT NULL;
--> statement-breakpoint
-- An order that was put back to Processing has not shipped, though cancelling it still asks.
UPDATE orders SET shipped_at = NULL, pay_by = NULL, may_have_left = TRUE
WHERE status = 'processing' AND shipped_at IS NOT NULL;
--> statement-breakpoint
-- Refunding all of one payment among several named every item, for less than the items cost.
DELETE FROM refund_lines WHERE refund_id IN (
  SELECT refunds.id FROM refunds
  JOIN payments ON payments.id = payment_id
  JOIN orders ON orders.id = payments.order_id
  JOIN refund_lines ON refund_id = refunds.id
  JOIN order_lines ON order_lines.id = order_line_id
  WHERE NOT restock AND orders.paid > orders.refunded
  GROUP BY refunds.id
  HAVING sum(refund_lines.amount + refund_lines.quantity)
    < sum((price * order_lines.quantity - discount_share) * refund_lines.quantity / order_lines.quantity)
);
--> statement-breakpoint
-- A refund lowered its order by whatever was not an overpayment at the time.
INSERT INTO credits (id, order_id, number, amount, extra, reason, actor_id, created_at)
WITH sent AS (
  SELECT refunds.id, payments.order_id, reason, refunds.actor_id, refunds.created_at,
    (SELECT sum(amount) FROM refund_lines WHERE refund_id = refunds.id) AS goods,
    max(0, sum(refunds.amount) OVER (PARTITION BY payments.order_id ORDER BY refunds.id) - max(0, (
      SELECT coalesce(sum(received), 0) FROM payments AS earlier
      WHERE earlier.order_id = orders.id AND +earlier.status = 'paid' AND earlier.received_at <= refunds.created_at
    ) - total)) AS so_far
  FROM refunds JOIN payments ON payments.id = payment_id JOIN orders ON orders.id = payments.order_id
  WHERE refunds.status NOT IN ('requested', 'failed') AND payments.status = 'paid' AND orders.status <> 'cancelled'
), steps AS (
  SELECT *, max(0, so_far - coalesce(max(so_far) OVER (
    PARTITION BY order_id ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
  ), 0)) AS amount
  FROM sent
)
SELECT id, order_id, row_number() OVER (ORDER BY id), amount, amount - coalesce(goods, 0), reason, actor_id, created_at
FROM steps WHERE amount > 0 OR goods IS NOT NULL;
--> statement-breakpoint
INSERT INTO credit_lines (credit_id, order_line_id, quantity, amount, restocked)
SELECT refund_id, order_line_id, quantity, refund_lines.amount, restock
FROM refund_lines JOIN refunds ON refunds.id = refund_id JOIN credits ON credits.id = refund_id;
--> statement-breakpoint
-- A refund that failed late left its units in stock. They come off the order, and their money is due.
CREATE TEMP TABLE stranded AS
SELECT row_number() OVER (ORDER BY line_id) AS position, line_id, order_id, units, value * units / kept AS amount, at
FROM (
  SELECT order_lines.id AS line_id, order_id,
    order_lines.restocked - coalesce(sum(credit_lines.quantity), 0) AS units,
    order_lines.quantity - coalesce(sum(credit_lines.quantity), 0) AS kept,
    price * order_lines.quantity - discount_share - coalesce(sum(credit_lines.amount), 0) AS value,
    (SELECT max(created_at) FROM stock_movements WHERE order_id = orders.id AND change > 0) AS at
  FROM order_lines JOIN orders ON orders.id = order_id
  LEFT JOIN credit_lines ON order_line_id = order_lines.id
  WHERE order_lines.restocked > 0 AND status <> 'cancelled'
  GROUP BY order_lines.id
) WHERE units > 0;
--> statement-breakpoint
INSERT INTO credits (id, order_id, number, amount, extra, reason, created_at)
SELECT position + (SELECT max(id) FROM refunds), order_id, position + (SELECT count(*) FROM credits),
  amount, 0, 'Its refund failed', at
FROM stranded;
--> statement-breakpoint
INSERT INTO credit_lines (credit_id, order_line_id, quantity, amount, restocked)
SELECT position + (SELECT max(id) FROM refunds), line_id, units, amount, TRUE FROM stranded;
--> statement-breakpoint
DROP TABLE stranded;
--> statement-breakpoint
UPDATE order_lines SET cancelled = taken.cancelled, returned = taken.units - taken.cancelled, credited = taken.amount
FROM (
  SELECT order_line_id, sum(quantity) AS units, sum(credit_lines.amount) AS amount,
    sum(iif(shipped_at IS NULL OR credits.created_at < shipped_at, quantity, 0)) AS cancelled
  FROM credit_lines JOIN credits ON credits.id = credit_id JOIN orders ON orders.id = credits.order_id
  GROUP BY order_line_id
) AS taken
WHERE taken.order_line_id = order_lines.id;
--> statement-breakpoint
-- A refund of items that Paystack has not answered takes them off the order if it is accepted.
INSERT INTO order_refunds (id, order_id, credit)
SELECT refunds.id, order_id, json_object(
  'lines', json_group_array(json_object(
    'id', order_line_id, 'units', quantity, 'restock', json(iif(restock, 'true', 'false'))
  )),
  'extra', refunds.amount - sum(refund_lines.amount),
  'reason', reason
)
FROM refunds JOIN payments ON payments.id = payment_id JOIN refund_lines ON refund_id = refunds.id
WHERE refunds.status IN ('requested', 'failed') AND paystack_id IS NULL
GROUP BY refunds.id;
--> statement-breakpoint
UPDATE refunds SET order_refund_id = id WHERE id IN (SELECT id FROM order_refunds);
--> statement-breakpoint
DROP TABLE `refund_lines`;
--> statement-breakpoint
ALTER TABLE `refunds` DROP COLUMN `restock`;
