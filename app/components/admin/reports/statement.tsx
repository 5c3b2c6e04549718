import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { StoreCreditMoves } from "~/lib/customers/store-credit";
import { formatDate } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import { EXPENSE_KINDS, type ExpenseKind } from "~/lib/reports/expenses";
import { FIGURE_NAMES, type Accounts, type Figures, type Period } from "~/lib/reports/figures";
import { plural } from "~/lib/text";
import { Panel } from "../page";
import styles from "./reports.module.css";

interface Line {
  label: string;
  amountIn: (accounts: Accounts) => Kobo;
  isResult?: boolean;
  /** Shown only where it has an amount. */
  isOptional?: boolean;
}

const figure = (name: keyof Figures, sign = 1): Line => ({
  label: FIGURE_NAMES[name],
  amountIn: ({ totals }) => sign * totals[name],
});

/** From what was sold down to what is left, each line added to or taken from those above. */
const LINES: Line[] = [
  figure("sales"),
  figure("discounts", -1),
  figure("delivery"),
  figure("refunds", -1),
  { ...figure("net"), isResult: true },
  { ...figure("vat", -1), isOptional: true },
  figure("fees", -1),
  figure("cost", -1),
  { ...figure("margin"), isResult: true },
  ...Object.entries(EXPENSE_KINDS).map(([kind, label]): Line => ({
    label,
    amountIn: ({ spending }) => -(spending[kind as ExpenseKind] ?? 0),
    isOptional: true,
  })),
  { label: "Profit", amountIn: ({ profit }) => profit, isResult: true },
];

const describePeriod = ({ from, to }: Period) =>
  from === to ? formatDate(from) : `${formatDate(from)} to ${formatDate(to)}`;

type Periods = Record<"current" | "before", Accounts>;

/** The accounts, with a chart beside them where there is room. */
export function Overview({ children, ...periods }: Periods & { children: ReactNode }) {
  return (
    <div className={styles.overview}>
      <Statement {...periods} />
      {children}
    </div>
  );
}

function Statement({ current, before }: Periods) {
  const { orders, owing, uncosted } = current.totals;
  const lines = LINES.filter(
    (line) => !line.isOptional || line.amountIn(current) || line.amountIn(before),
  );
  return (
    <Panel title={plural(orders, "order")}>
      <table className={styles.accounts}>
        <thead>
          <tr>
            <td />
            <th scope="col">This period</th>
            <th scope="col">Before</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ label, amountIn, isResult }) => (
            <tr key={label} className={clsx(isResult && styles.result)}>
              <th scope="row">{label}</th>
              <td>{formatNaira(amountIn(current))}</td>
              <td>{formatNaira(amountIn(before))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small muted">
        {`Before is ${describePeriod(before.period)}. `}
        {owing > 0 && `${formatNaira(owing)} of this period's sales is not yet paid. `}
        {uncosted > 0 &&
          `${plural(uncosted, "unit")} had no cost entered, so the real profit is lower. `}
        {"Lost or expired stock counts only once you record it as an expense. "}
        {Object.keys(current.spending).length === 0 && (
          <Link to="/admin/expenses">Record your expenses to have them taken off.</Link>
        )}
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

export function CreditStatement({ moves }: { moves: StoreCreditMoves }) {
  if (Object.values(moves).every((amount) => amount === 0)) return null;
  return (
    <Panel title="Store credit">
      <dl className={styles.statement}>
        {Object.entries(CREDIT_LINES).map(([line, label]) => (
          <div key={line} className={line === "closing" ? styles.result : undefined}>
            <dt>{label}</dt>
            <dd>{formatNaira(moves[line as keyof StoreCreditMoves])}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
