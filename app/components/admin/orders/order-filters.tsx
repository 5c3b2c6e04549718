import { PAYMENT_FILTERS, PLACED_STATUSES } from "~/lib/orders/order";
import { capitalise } from "~/lib/text";
import { Field, SelectField } from "../../forms/fields";
import { FilterBar } from "../filter-bar";

export function OrderFilters() {
  return (
    <FilterBar search="Search number, name or item">
      {(field) => (
        <>
          <SelectField field={field("status")} label="Status">
            <option value="">Any</option>
            {[...PLACED_STATUSES, "deleted"].map((status) => (
              <option key={status} value={status}>
                {capitalise(status)}
              </option>
            ))}
          </SelectField>
          <SelectField field={field("payment")} label="Payment">
            <option value="">Any</option>
            {Object.entries(PAYMENT_FILTERS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
          <Field field={field("from")} label="From" type="date" />
          <Field field={field("to")} label="To" type="date" />
        </>
      )}
    </FilterBar>
  );
}
