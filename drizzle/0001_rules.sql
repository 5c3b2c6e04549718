-- Rules that a schema file cannot express, and the rows that every shop starts with.

CREATE TRIGGER stock_movements_count AFTER INSERT ON stock_movements BEGIN
  UPDATE stock_items SET on_hand = on_hand + NEW.change WHERE id = NEW.stock_item_id;
END;
--> statement-breakpoint
CREATE TRIGGER stock_movements_never_change BEFORE UPDATE ON stock_movements BEGIN
  SELECT RAISE(ABORT, 'Stock movements cannot be changed');
END;
--> statement-breakpoint
CREATE TRIGGER stock_movements_never_go BEFORE DELETE ON stock_movements BEGIN
  SELECT RAISE(ABORT, 'Stock movements cannot be deleted');
END;
--> statement-breakpoint
CREATE TRIGGER refunds_within_payment AFTER INSERT ON refunds
WHEN (SELECT sum(amount) FROM refunds WHERE payment_id = NEW.payment_id AND status <> 'failed')
  > (SELECT received FROM payments WHERE id = NEW.payment_id)
BEGIN
  SELECT RAISE(ABORT, 'Refunds cannot exceed their payment');
END;
--> statement-breakpoint
CREATE TRIGGER refunds_stay_within_payment AFTER UPDATE OF amount, status ON refunds
WHEN (SELECT sum(amount) FROM refunds WHERE payment_id = NEW.payment_id AND status <> 'failed')
  > (SELECT received FROM payments WHERE id = NEW.payment_id)
BEGIN
  SELECT RAISE(ABORT, 'Refunds cannot exceed their payment');
END;
--> statement-breakpoint
CREATE VIRTUAL TABLE product_search USING fts5(
  name, labels, description,
  tokenize = 'unicode61 remove_diacritics 2',
  prefix = '2 3'
);
--> statement-breakpoint
CREATE VIRTUAL TABLE product_search_words USING fts5vocab(product_search, row);
--> statement-breakpoint
INSERT INTO categories (slug, name, position) VALUES
  ('body-cream', 'Body Cream', 1),
  ('face-cream', 'Face Cream', 2),
  ('supplement', 'Supplement', 3),
  ('hair', 'Hair', 4),
  ('perfume', 'Perfume', 5),
  ('lip', 'Lip', 6),
  ('foot', 'Foot', 7);
--> statement-breakpoint
INSERT INTO zones (name, fee, days, is_default) VALUES ('Free Delivery', 0, 10, 1);
--> statement-breakpoint
-- The automatic discount: off until the owner sets a rate for subtotals above ₦100,000.
INSERT INTO discounts (percent, minimum, active, created_at) VALUES (0, 10000000, 0, unixepoch() * 1000);
