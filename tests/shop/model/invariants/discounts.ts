import { expect } from "vitest";
import { rows } from "../world";

const USES = `
  SELECT code FROM orders JOIN discounts ON discounts.id = discount_id
  WHERE status NOT IN ('checkout', 'cancelled')`;

export function checkDiscounts() {
  expect(rows(`${USES} GROUP BY discount_id HAVING count(*) > total_limit`)).toEqual([]);
  expect(rows(`${USES} GROUP BY discount_id, user_id HAVING count(*) > customer_limit`)).toEqual(
    [],
  );
}
