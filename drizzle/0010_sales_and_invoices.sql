CREATE TABLE `day_sales` (
	`day` integer NOT NULL,
	`method` text NOT NULL,
	`channel` text NOT NULL,
	`units` integer NOT NULL,
	`sales` integer NOT NULL,
	`discounts` integer NOT NULL,
	`refunds` integer NOT NULL,
	`vat` integer NOT NULL,
	`cost` integer NOT NULL,
	`uncosted` integer NOT NULL,
	`orders` integer NOT NULL,
	`delivery` integer NOT NULL,
	`fees` integer NOT NULL,
	`owing` integer NOT NULL,
	PRIMARY KEY(`day`, `method`, `channel`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `line_sales` (
	`product_id` integer NOT NULL,
	`day` integer NOT NULL,
	`line_id` integer NOT NULL,
	`units` integer NOT NULL,
	`sales` integer NOT NULL,
	`discounts` integer NOT NULL,
	`refunds` integer NOT NULL,
	`vat` integer NOT NULL,
	`cost` integer NOT NULL,
	`uncosted` integer NOT NULL,
	PRIMARY KEY(`product_id`, `day`, `line_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `line_sales_by_line` ON `line_sales` (`line_id`);--> statement-breakpoint
CREATE TABLE `order_sales` (
	`order_id` text PRIMARY KEY NOT NULL,
	`day` integer NOT NULL,
	`method` text NOT NULL,
	`channel` text NOT NULL,
	`units` integer NOT NULL,
	`sales` integer NOT NULL,
	`discounts` integer NOT NULL,
	`refunds` integer NOT NULL,
	`vat` integer NOT NULL,
	`cost` integer NOT NULL,
	`uncosted` integer NOT NULL,
	`orders` integer NOT NULL,
	`delivery` integer NOT NULL,
	`fees` integer NOT NULL,
	`owing` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `orders` ADD `invoice_number` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `vat_rate` integer;--> statement-breakpoint
CREATE UNIQUE INDEX `orders_invoiceNumber_unique` ON `orders` (`invoice_number`);--> statement-breakpoint
UPDATE orders SET invoice_number = numbered.position
FROM (SELECT id, row_number() OVER (ORDER BY placed_at, id) AS position FROM orders WHERE placed_at IS NOT NULL) AS numbered
WHERE numbered.id = orders.id;
--> statement-breakpoint
-- A cancelled order sold nothing, but goods that left with it and never came back still cost.
-- VAT is the part of what was kept, rounded half up: (2 × kept × rate + whole) ÷ (2 × whole).
CREATE VIEW line_figures AS
SELECT order_id, product_id, day, line_id, units, sales, discounts, refunds,
  (2 * (sales - discounts - refunds) * rate + 10000 + rate) / (2 * (10000 + rate)) AS vat,
  units_gone * coalesce(unit_cost, 0) AS cost,
  iif(unit_cost IS NULL, units_gone, 0) AS uncosted
FROM (
  SELECT order_id, product_id, order_lines.id AS line_id, order_lines.cost AS unit_cost,
    placed_at - (placed_at + 3600000) % 86400000 AS day,
    coalesce(vat_rate, 0) AS rate,
    quantity - restocked AS units_gone,
    iif(status = 'cancelled', 0, quantity) AS units,
    iif(status = 'cancelled', 0, price * quantity) AS sales,
    iif(status = 'cancelled', 0, discount_share) AS discounts,
    iif(status = 'cancelled' OR refunded = 0, 0, (
      SELECT coalesce(sum(refund_lines.amount), 0)
      FROM payments CROSS JOIN refunds ON payment_id = payments.id
      CROSS JOIN refund_lines ON refund_id = refunds.id AND order_line_id = order_lines.id
      WHERE payments.order_id = orders.id AND +refunds.status <> 'failed'
    )) AS refunds
  FROM order_lines JOIN orders ON orders.id = order_id
  WHERE placed_at IS NOT NULL
    AND (status <> 'cancelled' OR (shipped_at IS NOT NULL AND restocked < quantity))
);
--> statement-breakpoint
-- Sending back what was paid above the total takes nothing off a sale. Paystack keeps its fees.
CREATE VIEW order_figures AS
SELECT id AS order_id,
  placed_at - (placed_at + 3600000) % 86400000 AS day,
  payment_method AS method,
  channel,
  stands * (SELECT coalesce(sum(quantity), 0) FROM order_lines WHERE order_id = placed.id) AS units,
  stands * subtotal AS sales,
  stands * discount AS discounts,
  stands * (total - kept) AS refunds,
  stands * ((2 * kept * rate + 10000 + rate) / (2 * (10000 + rate))) AS vat,
  has_left * (SELECT coalesce(sum((quantity - restocked) * cost), 0) FROM order_lines WHERE order_id = placed.id) AS cost,
  has_left * (SELECT coalesce(sum(quantity - restocked), 0) FROM order_lines WHERE order_id = placed.id AND cost IS NULL) AS uncosted,
  stands AS orders,
  stands * delivery_fee AS delivery,
  (SELECT coalesce(sum(fee), 0) FROM payments WHERE order_id = placed.id) AS fees,
  stands * max(0, total - paid) AS owing
FROM (
  SELECT id, placed_at, payment_method, channel, subtotal, discount, delivery_fee, total, paid,
    status <> 'cancelled' AS stands,
    status <> 'cancelled' OR shipped_at IS NOT NULL AS has_left,
    min(total, max(total, paid) - refunded) AS kept,
    coalesce(vat_rate, 0) AS rate
  FROM orders WHERE placed_at IS NOT NULL
) AS placed;
--> statement-breakpoint
CREATE TRIGGER day_sales_add AFTER INSERT ON order_sales BEGIN
  INSERT INTO day_sales VALUES (
    NEW.day, NEW.method, NEW.channel, NEW.units, NEW.sales, NEW.discounts, NEW.refunds, NEW.vat,
    NEW.cost, NEW.uncosted, NEW.orders, NEW.delivery, NEW.fees, NEW.owing
  ) ON CONFLICT DO UPDATE SET
    units = units + NEW.units, sales = sales + NEW.sales, discounts = discounts + NEW.discounts,
    refunds = refunds + NEW.refunds, vat = vat + NEW.vat, cost = cost + NEW.cost,
    uncosted = uncosted + NEW.uncosted, orders = orders + NEW.orders,
    delivery = delivery + NEW.delivery, fees = fees + NEW.fees, owing = owing + NEW.owing;
END;
--> statement-breakpoint
CREATE TRIGGER day_sales_subtract AFTER DELETE ON order_sales BEGIN
  UPDATE day_sales SET
    units = units - OLD.units, sales = sales - OLD.sales, discounts = discounts - OLD.discounts,
    refunds = refunds - OLD.refunds, vat = vat - OLD.vat, cost = cost - OLD.cost,
    uncosted = uncosted - OLD.uncosted, orders = orders - OLD.orders,
    delivery = delivery - OLD.delivery, fees = fees - OLD.fees, owing = owing - OLD.owing
  WHERE day = OLD.day AND method = OLD.method AND channel = OLD.channel;
END;
--> statement-breakpoint
-- SQLite has no procedures. Inserting an order's id into this view works its figures out afresh.
CREATE VIEW restate_order AS SELECT NULL AS id WHERE FALSE;
--> statement-breakpoint
CREATE TRIGGER restate_order_figures INSTEAD OF INSERT ON restate_order BEGIN
  DELETE FROM order_sales WHERE order_id = NEW.id;
  INSERT INTO order_sales SELECT * FROM order_figures WHERE order_id = NEW.id;
  DELETE FROM line_sales WHERE line_id IN (SELECT id FROM order_lines WHERE order_id = NEW.id);
  INSERT INTO line_sales
  SELECT product_id, day, line_id, units, sales, discounts, refunds, vat, cost, uncosted
  FROM line_figures WHERE order_id = NEW.id;
END;
--> statement-breakpoint
-- Every payment and refund arrives here, since their own triggers set `paid` and `refunded`.
CREATE TRIGGER sales_after_order_update
AFTER UPDATE OF placed_at, cancelled_at, total, paid, refunded, payment_method, channel ON orders
WHEN NEW.placed_at IS NOT NULL BEGIN
  INSERT INTO restate_order VALUES (NEW.id);
END;
--> statement-breakpoint
CREATE TRIGGER sales_after_line_update AFTER UPDATE OF restocked, cost ON order_lines BEGIN
  INSERT INTO restate_order VALUES (NEW.order_id);
END;
--> statement-breakpoint
CREATE TRIGGER sales_after_refund_line AFTER INSERT ON refund_lines BEGIN
  INSERT INTO restate_order SELECT order_id FROM order_lines WHERE id = NEW.order_line_id;
END;
--> statement-breakpoint
INSERT INTO restate_order SELECT id FROM orders WHERE placed_at IS NOT NULL;
