import { Form, Link } from "@remix-run/react";
import { PRODUCT_STATES, type InventoryRow, type ProductState } from "~/lib/catalogue/inventory";
import { formatNaira } from "~/lib/money";
import { Badge, type Tone } from "../../ui/badge";
import { Button, ButtonLink } from "../../ui/button";
import { Picture } from "../../ui/picture";
import { Table, type Column } from "../../ui/table";
import { DeleteOrRestore } from "./product-page";
import styles from "./products.module.css";

const TONES: Record<ProductState, Tone> = {
  active: "good",
  draft: "plain",
  low: "warn",
  soldOut: "warn",
  deleted: "bad",
};

const SELECTION = "selection";

const editPath = ({ id }: InventoryRow) => `/admin/products/${id}/edit`;

const COLUMNS: Column<InventoryRow>[] = [
  {
    heading: "Name",
    kind: "lead",
    cell: (product) => (
      <div className={styles.named}>
        <label className={styles.tick}>
          <input
            type="checkbox"
            form={SELECTION}
            name="product"
            value={product.id}
            aria-label={`Select ${product.name}`}
          />
        </label>
        <Picture picture={product.picture} sizes="44px" decorative />
        <Link to={editPath(product)}>{product.name}</Link>
      </div>
    ),
  },
  { heading: "SKU", cell: ({ sku }) => sku },
  { heading: "Category", cell: ({ category }) => category },
  {
    heading: "Price",
    kind: "number",
    cell: ({ price, priceVaries }) => `${priceVaries ? "From " : ""}${formatNaira(price)}`,
  },
  { heading: "Stock", kind: "number", cell: ({ stock }) => stock },
  {
    heading: "Status",
    cell: ({ state }) => <Badge tone={TONES[state]}>{PRODUCT_STATES[state]}</Badge>,
  },
  {
    heading: "Actions",
    kind: "actions",
    cell: (product) => (
      <>
        <ButtonLink variant="quiet" small to={editPath(product)}>
          Edit<span className="visually-hidden"> {product.name}</span>
        </ButtonLink>
        <DeleteOrRestore {...product} deleted={product.state === "deleted"} />
      </>
    ),
  },
];

export function InventoryTable({ products }: { products: InventoryRow[] }) {
  return (
    <>
      <Table caption="Products" rows={products} columns={COLUMNS} />
      <Form id={SELECTION} action="/admin/reprice">
        <Button type="submit" variant="secondary" small>
          Reprice selected
        </Button>
      </Form>
    </>
  );
}
