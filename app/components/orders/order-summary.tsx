import type { ComponentProps } from "react";
import type { Totals as TotalsData } from "~/lib/orders/order";
import { LineList } from "./line-list";
import { Totals } from "./totals";

type Props = ComponentProps<typeof LineList> & { totals: TotalsData };

export function OrderSummary({ lines, totals }: Props) {
  return (
    <>
      <h2 className="eyebrow">Order summary</h2>
      <LineList lines={lines} />
      <div aria-live="polite">
        <Totals totals={totals} />
      </div>
    </>
  );
}
