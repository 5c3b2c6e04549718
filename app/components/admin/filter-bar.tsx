import { Form, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FieldState } from "../forms/fields";
import { Button } from "../ui/button";
import styles from "./filter-bar.module.css";

interface Props {
  /** Gets a function that makes the field for a query parameter. */
  children: (field: (name: string) => FieldState) => ReactNode;
}

/** A list's search and filters, which live in the address. */
export function FilterBar({ children }: Props) {
  const [params] = useSearchParams();
  const field = (name: string) => ({ id: `filter-${name}`, name, initialValue: params.get(name) });
  return (
    <Form key={params.toString()} className={styles.bar} role="search">
      {children(field)}
      <Button type="submit" variant="secondary" small>
        Apply
      </Button>
    </Form>
  );
}
