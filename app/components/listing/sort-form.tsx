import { useEffect, useRef } from "react";
import { SORTS, type Sort } from "~/lib/catalogue/filters";
import { Button } from "../ui/button";
import styles from "./listing.module.css";
import { useListingAddress } from "./use-listing-address";

const LABELS: Record<Sort, string> = {
  priceAsc: "Price: Low to High",
  priceDesc: "Price: High to Low",
  popular: "Popular",
};

export function SortForm({ sortBy }: { sortBy?: Sort }) {
  const { pathname, params, apply } = useListingAddress();
  const select = useRef<HTMLSelectElement>(null);
  params.delete("sortBy");

  // Going back changes the sort without touching the control.
  useEffect(() => {
    if (select.current) select.current.value = sortBy ?? "";
  }, [sortBy]);

  return (
    <form action={pathname} className={styles.sort}>
      {[...params].map(([name, value], index) => (
        <input key={index} type="hidden" name={name} value={value} />
      ))}
      <label htmlFor="sort">Sort by</label>
      <select
        ref={select}
        id="sort"
        name="sortBy"
        defaultValue={sortBy}
        onChange={(event) => apply(event.target.form)}
      >
        <option value="">Default</option>
        {SORTS.map((sort) => (
          <option key={sort} value={sort}>
            {LABELS[sort]}
          </option>
        ))}
      </select>
      <Button type="submit" variant="quiet" small className="no-js-only">
        Sort
      </Button>
    </form>
  );
}
