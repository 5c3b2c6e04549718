/** The triggers and views that keep an order's sums and its report rows. */
export const ORDER_FIGURES: [name: string, statement: string][] = [
  [
    "orders_paid_after_insert",
    `CREATE TRIGGER orders_paid_after_insert AFTER INSERT ON payments BEGIN
  UPDATE orders SET paid = coalesce((SELECT sum(received) FROM payments WHERE order_id = orders.id AND +status = 'paid'), 0)
  WHERE id = NEW.order_id;
END`,
  ],
  [
    "orders_paid_after_update",
    `CREATE TRIGGER orders_paid_after_update AFTER UPDATE OF order_id, status, received ON payments BEGIN
  UPDATE orders SET paid = coalesce((SELECT sum(received) FROM payments WHERE order_id = orders.id AND +status = 'paid'), 0)
  WHERE id IN (OLD.order_id, NEW.order_id);
END`,
  ],
  [
    "orders_refunded_after_insert",
    `CREATE TRIGGER orders_refunded_after_insert AFTER INSERT ON refunds BEGIN
  UPDATE orders SET refunded = coalesce((
    SELECT sum(refunds.amount) FROM payments CROSS JOIN refunds ON refunds.payment_id = payments.id
    WHERE payments.order_id = orders.id AND +payments.status = 'paid' AND +refunds.status <> 'failed'
  ), 0)
  WHERE id = (SELECT order_id FROM payments WHERE id = NEW.payment_id);
END`,
  ],
  [
    "orders_refunded_after_update",
    `CREATE TRIGGER orders_refunded_after_update AFTER UPDATE OF amount, status ON refunds BEGIN
  UPDATE orders SET refunded = coalesce((
    SELECT sum(refunds.amount) FROM payments CROSS JOIN refunds ON refunds.payment_id = payments.id
    WHERE payments.order_id = orders.id AND +payments.status = 'paid' AND +refunds.status <> 'failed'
  ), 0)
  WHERE id = (SELECT order_id FROM payments WHERE id = NEW.payment_id);
END`,
  ],
  [
    "line_figures",
    `CREATE VIEW line_figures AS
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
)`,
  ],
  [
    "order_figures",
    `CREATE VIEW order_figures AS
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
) AS placed`,
  ],
  [
    "day_sales_add",
    `CREATE TRIGGER day_sales_add AFTER INSERT ON order_sales BEGIN
  INSERT INTO day_sales VALUES (
    NEW.day, NEW.method, NEW.channel, NEW.units, NEW.sales, NEW.discounts, NEW.refunds, NEW.vat,
    NEW.cost, NEW.uncosted, NEW.orders, NEW.delivery, NEW.fees, NEW.owing
  ) ON CONFLICT DO UPDATE SET
    units = units + NEW.units, sales = sales + NEW.sales, discounts = discounts + NEW.discounts,
    refunds = refunds + NEW.refunds, vat = vat + NEW.vat, cost = cost + NEW.cost,
    uncosted = uncosted + NEW.uncosted, orders = orders + NEW.orders,
    delivery = delivery + NEW.delivery, fees = fees + NEW.fees, owing = owing + NEW.owing;
END`,
  ],
  [
    "day_sales_subtract",
    `CREATE TRIGGER day_sales_subtract AFTER DELETE ON order_sales BEGIN
  UPDATE day_sales SET
    units = units - OLD.units, sales = sales - OLD.sales, discounts = discounts - OLD.discounts,
    refunds = refunds - OLD.refunds, vat = vat - OLD.vat, cost = cost - OLD.cost,
    uncosted = uncosted - OLD.uncosted, orders = orders - OLD.orders,
    delivery = delivery - OLD.delivery, fees = fees - OLD.fees, owing = owing - OLD.owing
  WHERE day = OLD.day AND method = OLD.method AND channel = OLD.channel;
END`,
  ],
  ["restate_order", `CREATE VIEW restate_order AS SELECT NULL AS id WHERE FALSE`],
  [
    "restate_order_figures",
    `CREATE TRIGGER restate_order_figures INSTEAD OF INSERT ON restate_order BEGIN
  DELETE FROM order_sales WHERE order_id = NEW.id;
  INSERT INTO order_sales SELECT * FROM order_figures WHERE order_id = NEW.id;
  DELETE FROM line_sales WHERE line_id IN (SELECT id FROM order_lines WHERE order_id = NEW.id);
  INSERT INTO line_sales
  SELECT product_id, day, line_id, units, sales, discounts, refunds, vat, cost, uncosted
  FROM line_figures WHERE order_id = NEW.id;
END`,
  ],
  [
    "sales_after_order_update",
    `CREATE TRIGGER sales_after_order_update
AFTER UPDATE OF placed_at, cancelled_at, total, paid, refunded, payment_method, channel ON orders
WHEN NEW.placed_at IS NOT NULL BEGIN
  INSERT INTO restate_order VALUES (NEW.id);
END`,
  ],
  [
    "sales_after_line_update",
    `CREATE TRIGGER sales_after_line_update AFTER UPDATE OF restocked, cost ON order_lines BEGIN
  INSERT INTO restate_order VALUES (NEW.order_id);
END`,
  ],
  [
    "sales_after_refund_line",
    `CREATE TRIGGER sales_after_refund_line AFTER INSERT ON refund_lines BEGIN
  INSERT INTO restate_order SELECT order_id FROM order_lines WHERE id = NEW.order_line_id;
END`,
  ],
];
