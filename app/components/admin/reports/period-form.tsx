import { formatDay } from "~/lib/dates";
import type { Grouping, Period } from "~/lib/reports/figures";
import { Field } from "../../forms/fields";
import { FilterBar } from "../filter-bar";
import { Tabs } from "../sections";
import styles from "./reports.module.css";

export function reportQuery({ from, to }: Period, by?: Grouping): URLSearchParams {
  return new URLSearchParams({ from: formatDay(from), to: formatDay(to), ...(by && { by }) });
}

interface Props {
  period: Period;
  by?: Grouping;
  usual: Record<string, Period>;
}

export function PeriodForm({ period, by, usual }: Props) {
  const tabs = Object.entries(usual).map(([label, one]) => ({
    to: `?${reportQuery(one, by)}`,
    label,
    current: one.from === period.from && one.to === period.to,
  }));
  return (
    <div className={styles.period}>
      <Tabs label="Period" tabs={tabs} />
      <FilterBar>
        {(field) => (
          <>
            <input type="hidden" name="by" value={by ?? ""} disabled={!by} />
            <Field
              field={field("from")}
              label="From"
              type="date"
              defaultValue={formatDay(period.from)}
            />
            <Field field={field("to")} label="To" type="date" defaultValue={formatDay(period.to)} />
          </>
        )}
      </FilterBar>
    </div>
  );
}
