CREATE TABLE `shopfront` (
	`version` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO shopfront (version) VALUES (1);
--> statement-breakpoint
CREATE TRIGGER shopfront_products_insert AFTER INSERT ON products BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_products_update AFTER UPDATE ON products BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_products_delete AFTER DELETE ON products BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_variants_insert AFTER INSERT ON variants BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_variants_update AFTER UPDATE ON variants BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_variants_delete AFTER DELETE ON variants BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_categories_insert AFTER INSERT ON categories BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_categories_update AFTER UPDATE ON categories BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_categories_delete AFTER DELETE ON categories BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_stock_items_insert AFTER INSERT ON stock_items BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_stock_items_update AFTER UPDATE ON stock_items BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_stock_items_delete AFTER DELETE ON stock_items BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_stock_holds_insert AFTER INSERT ON stock_holds BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_stock_holds_update AFTER UPDATE ON stock_holds BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_stock_holds_delete AFTER DELETE ON stock_holds BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_settings_insert AFTER INSERT ON settings BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_settings_update AFTER UPDATE ON settings BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_settings_delete AFTER DELETE ON settings BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_discounts_insert AFTER INSERT ON discounts BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_discounts_update AFTER UPDATE ON discounts BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_discounts_delete AFTER DELETE ON discounts BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_zones_insert AFTER INSERT ON zones BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_zones_update AFTER UPDATE ON zones BEGIN UPDATE shopfront SET version = version + 1; END;
--> statement-breakpoint
CREATE TRIGGER shopfront_zones_delete AFTER DELETE ON zones BEGIN UPDATE shopfront SET version = version + 1; END;
