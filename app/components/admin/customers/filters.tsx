import { Form, useSearchParams } from "@remix-run/react";
import { CUSTOMER_SORTS, type CustomerFilter } from "~/lib/customers/customer";
import { plural } from "~/lib/text";
import type { FieldAt } from "../../forms/field-at";
import { CheckboxField, Field, SelectField } from "../../forms/fields";
import { Button, ButtonLink } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";
import styles from "./customers.module.css";

interface Props {
  filter: CustomerFilter;
  tags: string[];
  total: number;
}

/** The list and a letter choose their customers with the same fields. */
export function FilterFields({ field, tags }: { field: FieldAt; tags: string[] }) {
  return (
    <>
      <Field field={field("bought")} label="Bought" placeholder="Product or brand" />
      <Field field={field("quietDays")} label="Days with no order" inputMode="numeric" />
      <Field field={field("minSpend")} label="Spent at least (₦)" inputMode="decimal" />
      <SelectField field={field("tag")} label="Tag">
        <option value="">Any</option>
        {tags.map((tag) => (
          <option key={tag}>{tag}</option>
        ))}
      </SelectField>
      <CheckboxField field={field("owing")} label="Owing" />
      <CheckboxField field={field("hasCredit")} label="Has store credit" />
    </>
  );
}

export function CustomerFilters({ filter: { search, ...folded }, tags, total }: Props) {
  const [params] = useSearchParams();
  const field = (name: string) => ({ id: `filter-${name}`, name, initialValue: params.get(name) });
  const chosen = Object.values(folded).filter(Boolean).length;
  const found = `${total.toLocaleString("en")} ${total === 1 ? "customer" : "customers"}`;

  return (
    <Form key={params.toString()} className={styles.search} role="search">
      <Field field={field("search")} label="Name, phone, handle or email" type="search" />
      <Button type="submit" variant="secondary" small>
        Search
      </Button>
      <Disclosure title={`${found} · ${chosen > 0 ? plural(chosen, "filter") : "Filter and sort"}`}>
        <div className={styles.filters}>
          <FilterFields field={field} tags={tags} />
          <CheckboxField field={field("hasConsent")} label="Agreed to offers" />
          <SelectField field={field("sort")} label="Sort by">
            {Object.entries(CUSTOMER_SORTS).map(([sort, label]) => (
              <option key={sort} value={sort}>
                {label}
              </option>
            ))}
          </SelectField>
          <Button type="submit" small>
            Apply
          </Button>
          <ButtonLink variant="quiet" small to="/admin/customers">
            Clear
          </ButtonLink>
        </div>
      </Disclosure>
    </Form>
  );
}
