import { Form, useSearchParams } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Field, type FieldState } from "../forms/fields";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import styles from "./filter-bar.module.css";

interface Props {
  /** The label of a search box. With one, a phone folds the other fields away. */
  search?: string;
  /** Gets a function that makes the field for a query parameter. */
  children?: (field: (name: string) => FieldState) => ReactNode;
}

/** A box and not a `details`, which a desk could not show unfolded. */
function Unfold() {
  const [params] = useSearchParams();
  const isFiltered = [...params].some(
    ([name, value]) => value && !["search", "page"].includes(name),
  );
  return (
    <>
      <input
        type="checkbox"
        id="filters"
        className={clsx("visually-hidden", styles.unfolded)}
        defaultChecked={isFiltered}
      />
      <label htmlFor="filters" className={styles.unfold}>
        <Icon name="filter" size={18} /> Filters
      </label>
    </>
  );
}

/** A list's search and filters, which live in the address. */
export function FilterBar({ search, children }: Props) {
  const [params] = useSearchParams();
  const field = (name: string) => ({ id: `filter-${name}`, name, initialValue: params.get(name) });
  return (
    <Form
      key={params.toString()}
      className={clsx(styles.bar, search && children && styles.folded)}
      role="search"
    >
      {search && (
        <>
          <Field field={field("search")} label={search} placeholder={search} type="search" />
          {children && <Unfold />}
        </>
      )}
      {children?.(field)}
      <Button type="submit" variant="secondary" small>
        Apply
      </Button>
    </Form>
  );
}
