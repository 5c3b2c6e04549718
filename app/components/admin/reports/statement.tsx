import type { CreditMoves } from "~/lib/customers/store-credit";
import { formatNaira, type Kobo } from "~/lib/money";
import { FIGURE_NAMES, type Figures } from "~/lib/reports/figures";
import { plural } from "~/lib/text";
import { Panel } from "../page";
import styles from "./reports.module.css";

/** From what was sold down to what is left, each line added to or taken from those above. */
export function Statement({ totals }: { totals: Figures }) {
  const { orders, vat, net, margin, owing, uncosted } = totals;
  const line = (figure: keyof Figures, amount: Kobo, className?: string) => (
    <div className={className}>
      <dt>{FIGURE_NAMES[figure]}</dt>
      <dd>{formatNaira(amount)}</dd>
    </div>
  );
  const less = (figure: keyof Figures) => line(figure, -totals[figure]);

  return (
    <Panel title={plural(orders, "order")}>
      <dl className={styles.statement}>
        {line("sales", totals.sales)}
        {less("discounts")}
        {line("delivery", totals.delivery)}
        {less("refunds")}
        {line("net", net, styles.result)}
        {vat > 0 && less("vat")}
        {less("fees")}
        {less("cost")}
        {line("margin", margin, styles.result)}
      </dl>
      <p className="small muted">
        {owing > 0 && `${formatNaira(owing)} of this is not yet paid. `}
        {uncosted > 0 &&
          `${plural(uncosted, "unit")} had no cost entered, so the real margin is lower. `}
        What you pay for delivery is not counted.
      </p>
    </Panel>
  );
}

const CREDIT_LINES = {
  opening: "Owed at the start",
  kept: "Kept from refunds",
  spent: "Spent on orders",
  paidBack: "Paid back",
  closing: "Owed at the end",
};

export function CreditStatement({ moves }: { moves: CreditMoves }) {
  if (Object.values(moves).every((amount) => amount === 0)) return null;
  return (
    <Panel title="Store credit">
      <dl className={styles.statement}>
        {Object.entries(CREDIT_LINES).map(([line, label]) => (
          <div key={line} className={line === "closing" ? styles.result : undefined}>
            <dt>{label}</dt>
            <dd>{formatNaira(moves[line as keyof CreditMoves])}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
