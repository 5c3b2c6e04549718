import type { VariantDetail } from "~/lib/catalogue/products";
import { bestBefore } from "~/lib/stock/batches";

/** What the pack will say. Until a variant is chosen, the date is the earliest of them. */
export function PackFacts({
  nafdacNumber,
  variants,
}: {
  nafdacNumber: string;
  variants: VariantDetail[];
}) {
  const dates = variants.flatMap(({ expiresAt, available }) =>
    expiresAt && available ? [expiresAt] : [],
  );
  if (!nafdacNumber && dates.length === 0) return null;

  return (
    <p className="cluster small muted">
      {dates.length > 0 && (
        <span>
          Best before <strong>{bestBefore(Math.min(...dates))}</strong>
        </span>
      )}
      {nafdacNumber && (
        <span>
          NAFDAC number <strong>{nafdacNumber}</strong>
        </span>
      )}
    </p>
  );
}
