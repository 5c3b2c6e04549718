import { Form, Link, useSearchParams } from "@remix-run/react";
import { BULK_ACTIONS } from "~/lib/catalogue/bulk";
import { PRODUCT_STATES, type InventoryRow, type ProductState } from "~/lib/catalogue/inventory";
import { formatNaira } from "~/lib/money";
import { SelectField, CheckboxField } from "../../forms/fields";
import { Badge, type Tone } from "../../ui/badge";
import { Button, ButtonLink } from "../../ui/button";
import { Picture } from "../../ui/picture";
import { ByWidth, Table, type Column } from "../../ui/table";
import { RowMenu } from "../row-menu";
import { DeleteOrRestore } from "./product-page";
import styles from "./products.module.css";

const TONES: Record<ProductState, Tone> = {
  active: "good",
  draft: "plain",
  low: "warn",
  soldOut: "warn",
  noPhoto: "plain",
  noCost: "plain",
  deleted: "bad",
};

const SELECTION = "selection";

const editPath = ({ id }: InventoryRow) => `/admin/products/${id}/edit`;

const COLUMNS: Column<InventoryRow>[] = [
  {
    heading: "Select",
    phone: "start",
    cell: (product) => (
      <label className={styles.tick}>
        <input
          type="checkbox"
          form={SELECTION}
          name="product"
          value={product.id}
          aria-label={`Select ${product.name}`}
        />
        <Picture picture={product.picture} sizes="36px" decorative />
      </label>
    ),
  },
  {
    heading: "Name",
    kind: "lead",
    phone: "title",
    cell: (product) => <Link to={editPath(product)}>{product.name}</Link>,
  },
  { heading: "SKU", cell: ({ sku }) => sku },
  { heading: "Category", cell: ({ category }) => category },
  {
    heading: "Price",
    kind: "number",
    phone: "detail",
    cell: ({ price, priceVaries }) => `${priceVaries ? "From " : ""}${formatNaira(price)}`,
  },
  {
    heading: "Stock",
    kind: "number",
    phone: "figure",
    cell: ({ stock }) => (
      <>
        {stock}
        <ByWidth phone=" left" />
      </>
    ),
  },
  {
    heading: "Status",
    phone: "state",
    cell: ({ state }) => <Badge tone={TONES[state]}>{PRODUCT_STATES[state]}</Badge>,
  },
  {
    heading: "Actions",
    kind: "actions",
    cell: (product) => (
      <RowMenu name={product.name}>
        <ButtonLink variant="quiet" small to={editPath(product)}>
          Edit<span className="visually-hidden"> {product.name}</span>
        </ButtonLink>
        <DeleteOrRestore {...product} deleted={product.state === "deleted"} />
      </RowMenu>
    ),
  },
];

/** `total` is how many pass the list's filters, on all its pages. */
export function InventoryTable({ products, total }: { products: InventoryRow[]; total: number }) {
  const [params] = useSearchParams();
  const filters = [...params].filter(([name]) => name !== "page");
  return (
    <>
      <Table caption="Products" rows={products} columns={COLUMNS} />
      <Form id={SELECTION} action="/admin/products/bulk" className="stack">
        {filters.map(([name, value], index) => (
          <input key={index} type="hidden" name={name} value={value} />
        ))}
        <SelectField
          field={{ id: "bulk-action", name: "action" }}
          label="With the selected products"
        >
          {Object.entries(BULK_ACTIONS).map(([action, words]) => (
            <option key={action} value={action}>
              {words}
            </option>
          ))}
        </SelectField>
        <CheckboxField
          field={{ id: "bulk-all", name: "all" }}
          label={`Select all ${total} in this list`}
        />
        <div className="cluster">
          <Button type="submit" variant="secondary" small>
            Continue
          </Button>
          <Button type="submit" variant="quiet" small formAction="/admin/reprice">
            Reprice selected
          </Button>
          <ButtonLink
            variant="quiet"
            small
            to={`/admin/import/export?${new URLSearchParams(filters)}`}
            reloadDocument
          >
            Export this list
          </ButtonLink>
        </div>
      </Form>
    </>
  );
}
