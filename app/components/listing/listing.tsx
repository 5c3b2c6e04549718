import { useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import { useState, type ReactNode } from "react";
import type { FilterChoices, Filters } from "~/lib/catalogue/filters";
import { plural } from "~/lib/text";
import { Icon } from "../ui/icon";
import { ChosenFilters } from "./chosen-filters";
import { FilterForm } from "./filter-form";
import styles from "./listing.module.css";
import { SortForm } from "./sort-form";

interface Props {
  total: number;
  filters: Filters;
  choices: FilterChoices;
  children: ReactNode;
}

/** Products with their filters: beside them on a desk, and folded above them on a phone. */
export function Listing({ total, filters, choices, children }: Props) {
  const [isUnfolded, setUnfolded] = useState(false);
  const isLoading = useNavigation().location?.pathname.startsWith("/collections/");
  const label = (
    <>
      <Icon name="filter" size={18} /> Filters
    </>
  );

  function fold() {
    setUnfolded(false);
    window.scrollTo(0, 0);
  }

  return (
    <div className={styles.listing}>
      <div className={styles.toolbar}>
        <p className={styles.total} role="status">
          {plural(total, "product")}
        </p>
        <a href="#filters" className={clsx("no-js-only", styles.unfold)}>
          {label}
        </a>
        <button
          type="button"
          className={clsx("js-only", styles.unfold)}
          aria-controls="filters"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {label}
        </button>
        <SortForm sortBy={filters.sortBy} />
      </div>
      <div id="filters" className={clsx(styles.filters, isUnfolded && styles.unfolded)}>
        <FilterForm choices={choices} total={total} onDone={fold} />
      </div>
      <div className={clsx("stack", isLoading && styles.loading)}>
        <ChosenFilters filters={filters} choices={choices} />
        {children}
      </div>
    </div>
  );
}
